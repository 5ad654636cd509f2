<script setup lang="ts">
import type { Look } from '@shared/look'
import type { PhoneView } from '@shared/network'
import { computed, ref, watch, watchEffect } from 'vue'
import { CAN_KEEP_AWAKE } from '../common/keep-awake'
import type { LinkState } from '../common/link'
import { useTranslator } from '../common/translator'
import JoinForm from './join/JoinForm.vue'
import NoticeCard from './NoticeCard.vue'
import { usePhone } from './phone'
import NameChooser from './seat/NameChooser.vue'
import ShowBanner from './ShowBanner.vue'
import { useVisibleArea } from './useVisibleArea'

const props = defineProps<{ look: Look; view: PhoneView | null; state: LinkState }>()
const t = useTranslator()
const phone = usePhone()
const visibleArea = useVisibleArea()

/** Kept here, so that the name is still there when someone comes back to correct it. */
const typed = ref('')
const refusal = ref<string | null>(null)
watch([typed, () => props.state, () => props.view?.you.state], () => (refusal.value = null))

const wantsSeat = ref(false)
watchEffect(() => props.view?.you.state === 'asking' && (wantsSeat.value = true))
const room = computed(() => (wantsSeat.value ? undefined : props.view?.room))

async function ask(name: string, playerId?: number) {
  const reply = await phone.send({ type: 'ask-for-seat', name, playerId })
  refusal.value = reply.refusal && phone.explain(reply.refusal, name)
}
</script>

<!-- For a phone that is neither a guest's nor seated. -->
<template>
  <div class="entrance" :style="room && visibleArea">
    <ShowBanner :look="look">
      <button v-if="wantsSeat && view?.room && view.you.state === 'choosing'" class="aside" @click="wantsSeat = false">
        {{ t('guest.back') }}
      </button>
    </ShowBanner>
    <NoticeCard v-if="state === 'renewed'" :heading="t('phone.expired')">
      <p>{{ t('phone.expired-help') }}</p>
    </NoticeCard>
    <NoticeCard v-else-if="state === 'removed'" :heading="t('phone.removed')">
      <p>{{ t('phone.removed-help') }}</p>
    </NoticeCard>
    <NoticeCard v-else-if="!view" :heading="t('phone.connecting')" busy>
      <p v-if="state === 'lost'">{{ t('phone.same-network') }}</p>
    </NoticeCard>
    <NoticeCard v-else-if="view.you.state === 'asking'" :heading="t('phone.waiting')" :name="view.you.name" busy>
      <p v-if="state !== 'open'">{{ t('phone.offline') }}</p>
      <p v-else-if="CAN_KEEP_AWAKE">{{ t('phone.waiting-help') }}</p>
      <p v-else>{{ t('phone.waiting-help') }} {{ t('phone.sleep-help') }}</p>
      <button class="action" @click="phone.send({ type: 'leave-seat' })">{{ t('phone.other-name') }}</button>
    </NoticeCard>
    <JoinForm v-else-if="room?.isDoorOpen" v-model="typed" :teams="room.teams">
      <button type="button" class="aside" @click="wantsSeat = true">{{ t('guest.ask-for-seat') }}</button>
    </JoinForm>
    <NoticeCard v-else-if="room" :heading="t('guest.door-closed')">
      <p>{{ t(state === 'open' ? 'guest.door-closed-help' : 'phone.offline') }}</p>
      <button class="aside" @click="wantsSeat = true">{{ t('guest.ask-for-seat') }}</button>
    </NoticeCard>
    <NameChooser
      v-else-if="view.you.state === 'choosing'"
      v-model="typed"
      :players="view.players"
      :problem="state === 'open' ? (refusal ?? view.you.note) : t('phone.offline')"
      @ask="ask"
    />
  </div>
</template>

<style scoped>
.entrance {
  container-type: size;
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 860px);
  justify-content: center;
  gap: 10px;
}

/* With the keyboard up, the form needs the banner's room. */
@container (max-height: 340px) {
  .banner:has(+ form) {
    display: none;
  }

  form {
    grid-row: 1 / -1;
  }
}
</style>
