<script setup lang="ts">
import { LockKeyhole } from '@lucide/vue'
import type { Lobby } from '@shared/room'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'
import CodeSign from '../parts/CodeSign.vue'
import HeadlineText from '../parts/HeadlineText.vue'
import { linkTo } from './address'
import GuestWall from './GuestWall.vue'
import StepHeading from './StepHeading.vue'
import WifiCard from './WifiCard.vue'

const props = defineProps<{ lobby: Lobby; names: string[] }>()
const t = useTranslator()

const wifi = computed(() => (props.lobby.isDoorOpen ? props.lobby.wifi : null))
</script>

<template>
  <div class="lobby" :class="{ 'in-steps': wifi, closed: !lobby.isDoorOpen }">
    <template v-if="wifi">
      <StepHeading class="first-step" :step="1" :text="t('room.wifi')" />
      <WifiCard class="wifi" :wifi="wifi" />
      <StepHeading class="heading" :step="2" :text="t('join.heading')" />
    </template>
    <HeadlineText
      v-else
      class="heading"
      :text="t(lobby.isDoorOpen ? 'join.heading' : 'room.ready')"
      :size="lobby.isDoorOpen ? 112 : 190"
      :wrap="!lobby.isDoorOpen"
    />

    <CodeSign v-if="lobby.isDoorOpen" class="sign" :link="linkTo(lobby.address)" :size="wifi ? 720 : 880" />
    <div v-else class="sign veiled">
      <LockKeyhole :size="64" :stroke-width="2.6" aria-hidden="true" />
      <FitText :text="t('room.closed')" :size="60" />
    </div>

    <div class="address veiled">
      <FitText class="how prose" :text="t(lobby.isDoorOpen ? 'room.or-type' : 'room.come-back')" :size="36" />
      <FitText class="to-type" :text="lobby.address" :size="84" translate="no" />
    </div>
    <GuestWall class="guests" :names="names" :count="lobby.guests" :narrow="wifi !== null" />
  </div>
</template>

<style scoped src="./panel.css"></style>

<style scoped>
.lobby {
  --align: left;

  display: grid;
  grid-template:
    'sign heading' 130px
    'sign address' 146px
    'sign guests' 640px / 880px 820px;
  place-content: start center;
  gap: 16px 80px;
  padding-top: 60px;
}

.closed {
  grid-template:
    'heading guests' 480px
    'sign guests' 130px
    'address guests' 146px / 880px 820px;
  padding-top: 120px;
}

.in-steps {
  grid-template:
    'first-step heading guests' 96px
    'wifi sign guests' 720px
    'wifi address guests' 136px / 420px 720px 510px;
  gap: 16px 66px;
  padding-top: 46px;
}

.first-step {
  grid-area: first-step;
}

.wifi {
  grid-area: wifi;
}

.heading {
  grid-area: heading;
  text-transform: uppercase;
}

.sign {
  grid-area: sign;
}

.closed .sign {
  display: grid;
  grid-template: 76px / auto 1fr;
  gap: 20px;
}

.address {
  display: grid;
  grid-area: address;
  grid-template-rows: 46px 1fr;
}

.in-steps .address {
  --align: center;
}

/* The floor's light would wash out the address. */
.in-steps .sign::after {
  content: none;
}

.how {
  color: var(--ink-soft);
}

.guests {
  grid-area: guests;
}
</style>
