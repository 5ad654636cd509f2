<script setup lang="ts">
import { Dices, Mic } from '@lucide/vue'
import type { GuestId, RoomView } from '@shared/room'
import { tally } from '@shared/tally'
import { computed } from 'vue'
import { isCompact } from '../../core/device'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import BoardMonitor from '../../ui/BoardMonitor.vue'
import { coverOf, takeDown } from './covers'
import DrawWinners from './DrawWinners.vue'

const props = defineProps<{ draw: RoomView['draw'] }>()
const emit = defineEmits<{ bringUp: [guestId: GuestId]; done: [] }>()
const store = useConsole()

const isUp = computed(() => coverOf(store.view.board) === 'draw')
const winner = computed(() => store.view.guests.find(({ id }) => id === props.draw.winner?.id))
const isSpinning = computed(() => isUp.value && !props.draw.winner)
const headline = computed(() => props.draw.winner?.name ?? (isUp.value ? 'The wheel is turning…' : 'Who will it be?'))

const detail = computed(() => {
  const left = `${tally(props.draw.left, 'guest')} in the draw`
  if (!winner.value) return `${left}. Nobody wins twice.`
  return [winner.value.team, !winner.value.isConnected && 'Their phone is away', left].filter(Boolean).join(' · ')
})

function finish(): void {
  if (isUp.value) takeDown()
  emit('done')
}
</script>

<template>
  <div class="draw">
    <div class="stacked gap-10 wheel">
      <BoardMonitor v-if="!isCompact" />
      <div role="status">
        <h3 :class="['one-line', { won: draw.winner }]" :title="headline">{{ headline }}</h3>
        <p class="aside one-line" :title="detail">{{ detail }}</p>
      </div>
      <div class="buttons">
        <AppButton
          tone="primary"
          :icon="Dices"
          :why-not="isSpinning ? 'Wait for the wheel.' : null"
          @press="store.send({ type: 'draw-guest' })"
        >
          {{ draw.winner ? 'Draw again' : 'Spin for a name' }}
        </AppButton>
        <AppButton
          v-if="store.view.show"
          :icon="Mic"
          :why-not="winner ? null : 'Nobody has been drawn yet.'"
          @press="winner && emit('bringUp', winner.id)"
        >
          Bring up…
        </AppButton>
        <AppButton @press="finish">{{ store.view.show ? 'Back to the show' : 'Done' }}</AppButton>
      </div>
    </div>
    <DrawWinners />
  </div>
</template>

<style scoped>
.draw {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 5fr) minmax(0, 3fr);
  gap: 12px 24px;
}
/* The miniature gives way to the buttons on a low screen. */
.wheel > .monitor {
  align-self: center;
  width: min(100%, (100dvh - 340px) * 16 / 9);
}
[role='status'] {
  text-align: center;
}
h3 {
  font-size: 26px;
}
.won {
  color: var(--gold);
}
.buttons {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
}
.buttons > .app-button {
  flex: 1 1 140px;
  height: 44px;
  padding: 0 4px;
}
@media (width < 640px) {
  .draw {
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
}
</style>
