<script setup lang="ts">
import { LockKeyhole } from '@lucide/vue'
import type { Lobby } from '@shared/room'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'
import CodeSign from '../parts/CodeSign.vue'
import HeadlineText from '../parts/HeadlineText.vue'
import MarqueeSign from '../parts/MarqueeSign.vue'
import { linkTo } from './address'
import GuestWall from './GuestWall.vue'
import StepHeading from './StepHeading.vue'
import WifiCard from './WifiCard.vue'

const props = defineProps<{ lobby: Lobby; names: string[] }>()
const t = useTranslator()

const wifi = computed(() => (props.lobby.isDoorOpen ? props.lobby.wifi : null))
const signSize = computed(() => (wifi.value ? 740 : 940))
</script>

<template>
  <div class="lobby" :class="{ 'in-steps': wifi }">
    <template v-if="wifi">
      <StepHeading class="first-step" :step="1" :text="t('room.wifi')" />
      <WifiCard class="wifi" :wifi="wifi" />
      <StepHeading class="heading" :step="2" :text="t('join.heading')" />
    </template>
    <HeadlineText v-else class="heading" :text="t(lobby.isDoorOpen ? 'join.heading' : 'room.ready')" :size="104" />

    <CodeSign v-if="lobby.isDoorOpen" class="sign" :link="linkTo(lobby.address)" :size="signSize" />
    <MarqueeSign v-else class="sign" :width="signSize" :height="signSize">
      <LockKeyhole class="lock" :size="320" aria-hidden="true" />
      <FitText class="closed" :text="t('room.closed')" :size="88" wrap />
    </MarqueeSign>

    <div class="address panel-box">
      <FitText class="how" :text="t(lobby.isDoorOpen ? 'room.or-type' : 'room.come-back')" :size="32" />
      <FitText class="where to-type" :text="lobby.address" :size="68" translate="no" />
    </div>
    <GuestWall class="guests" :names="names" :count="lobby.guests" :narrow="wifi !== null" />
  </div>
</template>

<style scoped src="./panel.css"></style>

<style scoped>
.lobby {
  display: grid;
  grid-template:
    'sign heading' 120px
    'sign address' 140px
    'sign guests' 640px / 940px 810px;
  place-content: center;
  gap: 20px 36px;
}

.in-steps {
  grid-template:
    'first-step heading guests' 96px
    'wifi sign guests' 740px
    'wifi address guests' 136px / 460px 740px 530px;
  gap: 16px 28px;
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

.lock {
  align-self: center;
  color: var(--accent);
}

.closed {
  height: 320px;
  font-weight: 900;
}

.address {
  display: grid;
  grid-area: address;
  grid-template-rows: 40px 1fr;
  padding: 8px 22px 4px;
}

.how {
  color: var(--ink-soft);
}

.guests {
  grid-area: guests;
}
</style>
