<script setup lang="ts">
import { CircleHelp, House, Library, Minus, Plus, RotateCcw, Undo2 } from '@lucide/vue'
import type { SoloView } from '@shared/solo'
import { figure, tally } from '@shared/tally'
import { MAX_TURNS, MIN_TURNS } from '@shared/vocabulary'
import { computed } from 'vue'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import BestScores from './BestScores.vue'
import { leave, play } from './moves'
import type { SoloDialog } from './useSoloKeys'

const props = defineProps<{ game: SoloView }>()
defineEmits<{ open: [dialog: SoloDialog] }>()
const store = useConsole()

const counts = computed(() => {
  const { size, unplayed } = props.game.pack
  if (unplayed === size) return tally(size, 'puzzle')
  return unplayed > 0 ? `${figure(unplayed)} of ${figure(size)} still to come` : 'All played, so they come round again'
})
const isEscTaken = computed(() => props.game.prompt.actions.some(({ key }) => key === 'Esc'))
const nudge = (by: number) => play({ type: 'set-turns', turns: props.game.turns + by })
</script>

<template>
  <aside class="sidebar">
    <div class="inline ways">
      <AppButton :icon="House" :chord="isEscTaken ? undefined : 'Esc'" title="Your game is kept." @press="leave">
        Home
      </AppButton>
      <AppButton :icon="CircleHelp" @press="$emit('open', 'help')">How to play</AppButton>
    </div>

    <section class="app-panel one-column gap-4" aria-label="Game">
      <div class="inline">
        <h2 class="eyebrow">Puzzles</h2>
        <AppButton class="push" size="small" :icon="Library" chord="Ctrl+O" @press="$emit('open', 'packs')">
          Change
        </AppButton>
      </div>
      <div>
        <p class="one-line pack" :title="game.pack.name">{{ game.pack.name }}</p>
        <p class="aside">{{ counts }}</p>
      </div>
      <div class="inline turns" data-keeps-focus>
        <h2 class="eyebrow">{{ game.committed ? 'Turns, next round' : 'Turns a round' }}</h2>
        <AppButton
          class="push"
          size="small"
          :icon="Minus"
          aria-label="Fewer turns"
          :aria-disabled="game.turns === MIN_TURNS || undefined"
          data-repeats
          @press="nudge(-1)"
        />
        <output aria-label="Turns a round">{{ game.turns }}</output>
        <AppButton
          size="small"
          :icon="Plus"
          aria-label="More turns"
          :aria-disabled="game.turns === MAX_TURNS || undefined"
          data-repeats
          @press="nudge(1)"
        />
      </div>
    </section>

    <section class="app-panel scores one-column gap-4" aria-label="Best scores">
      <BestScores :game="game" />
      <div class="inline gap-6">
        <AppButton size="small" :icon="RotateCcw" @press="play({ type: 'reset-total' })">Reset total</AppButton>
        <AppButton
          v-if="game.cleared !== null"
          size="small"
          :icon="Undo2"
          :title="`Undo reset: put ${store.money(game.cleared)} back`"
          @press="play({ type: 'undo-reset' })"
        >
          Undo reset
        </AppButton>
      </div>
    </section>
  </aside>
</template>

<style scoped>
.sidebar {
  display: grid;
  grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 8px;
  min-height: 0;
}
.ways > * {
  flex: auto;
  padding: 0 6px;
}
section {
  padding: 10px 12px;
}
.pack {
  font-size: 17px;
  font-weight: 700;
}
.turns {
  gap: 2px;
  margin-top: 6px;
  padding-top: 10px;
  border-top: 1px solid var(--line);
}
output {
  width: 28px;
  font-size: 17px;
  font-weight: 700;
  text-align: center;
}
.scores {
  grid-template-rows: minmax(0, 1fr) auto;
}
</style>
