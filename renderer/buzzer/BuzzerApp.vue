<script setup lang="ts">
import { DEFAULT_LOOK } from '@shared/look'
import type { PhoneView } from '@shared/network'
import type { PhoneCommand } from '@shared/network-commands'
import { computed, ref, shallowRef, watch, watchEffect } from 'vue'
import StageBackdrop from '../board/stage/StageBackdrop.vue'
import { CAN_KEEP_AWAKE } from '../common/keep-awake'
import { Link } from '../common/link'
import NameChooser from './NameChooser.vue'
import NoticeCard from './NoticeCard.vue'
import SeatScreen from './SeatScreen.vue'
import ShowBanner from './ShowBanner.vue'

const props = defineProps<{ device: string }>()

const view = shallowRef<PhoneView | null>(null)
const link = new Link<{ view: PhoneView }>({ device: props.device }, (message) => (view.value = message.view))
const { state } = link
const look = computed(() => view.value?.look ?? DEFAULT_LOOK)
const isOver = computed(() => state.value === 'renewed' || state.value === 'removed')

/** Kept here, so that the name is still there when someone comes back to correct it. */
const typed = ref('')
const refusal = ref<string | null>(null)
watch([typed, state, () => view.value?.you.state], () => (refusal.value = null))

async function send(command: PhoneCommand) {
  refusal.value = (await link.send(command)).refusal?.message ?? null
}

watchEffect(() => {
  document.documentElement.dataset.theme = look.value.theme
  document.title = `${look.value.title} Buzzer`
})
</script>

<template>
  <StageBackdrop />
  <SeatScreen
    v-if="view?.you.state === 'seated' && !isOver"
    class="screen"
    :you="view.you"
    :look="look"
    :online="state === 'open'"
    @press="link.send({ type: 'press' } satisfies PhoneCommand)"
    @leave="send({ type: 'leave-seat' })"
  />
  <div v-else class="screen lobby">
    <ShowBanner :look="look" />
    <NoticeCard v-if="state === 'renewed'" heading="This link has expired">
      <p>Scan the host’s new code to join again.</p>
    </NoticeCard>
    <NoticeCard v-else-if="state === 'removed'" heading="Phone removed">
      <p>The host has taken this phone out of the show. Ask them if you want to play again.</p>
    </NoticeCard>
    <NoticeCard v-else-if="!view" heading="Connecting…" busy>
      <p v-if="state === 'lost'">Check that this phone is on the same Wi-Fi as the host’s computer.</p>
    </NoticeCard>
    <NoticeCard v-else-if="view.you.state === 'asking'" heading="Waiting for the host" :name="view.you.name" busy>
      <p v-if="state !== 'open'">No connection. Trying again…</p>
      <p v-else-if="CAN_KEEP_AWAKE">Your buzzer appears here once you are let in.</p>
      <p v-else>Your buzzer appears here once you are let in. If your phone sleeps, it keeps its seat.</p>
      <button class="action" @click="send({ type: 'leave-seat' })">Choose another name</button>
    </NoticeCard>
    <NameChooser
      v-else-if="view.you.state === 'choosing'"
      v-model="typed"
      :players="view.players"
      :problem="state === 'open' ? (refusal ?? view.you.note) : 'No connection. Trying again…'"
      @ask="(name, playerId) => send({ type: 'ask-for-seat', name, playerId })"
    />
  </div>
</template>

<style scoped>
.screen {
  position: absolute;
  inset: 0;
  padding: max(10px, env(safe-area-inset-top)) max(14px, env(safe-area-inset-right))
    max(14px, env(safe-area-inset-bottom)) max(14px, env(safe-area-inset-left));
}

.lobby {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 860px);
  justify-content: center;
  gap: 10px;
}
</style>
