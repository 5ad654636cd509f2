<script setup lang="ts">
import { Eye, EyeOff, RefreshCw, Sparkles } from '@lucide/vue'
import type { LiveView } from '@shared/console-view'
import { computed, ref, watch } from 'vue'
import { useConsole } from '../store'
import DeskButton from '../ui/DeskButton.vue'
import AnswerGrid from './AnswerGrid.vue'
import ToolButton from './ToolButton.vue'

const props = defineProps<{ show: LiveView }>()
const store = useConsole()
const puzzle = computed(() => props.show.puzzle)
const canPeek = computed(() => ['on', 'peeking'].includes(store.view.mask))
const peek = (on: boolean) => (store.view.mask === 'peeking') !== on && store.send({ type: 'peek', on })

// Undo cannot make a room forget an answer, so this alone asks twice.
const isConfirming = ref(false)
function pressReveal(): void {
  if (isConfirming.value) void store.step(props.show.tools.reveal.command)
  isConfirming.value = !isConfirming.value
}
watch(isConfirming, (_now, _before, onCleanup) => {
  const timer = setTimeout(() => (isConfirming.value = false), 4000)
  onCleanup(() => clearTimeout(timer))
})
watch(
  () => props.show.step,
  () => (isConfirming.value = false),
)
</script>

<template>
  <section class="desk-panel panel" aria-label="Current puzzle">
    <div class="inline">
      <h2 :class="puzzle?.category ? 'one-line' : 'eyebrow'" :title="puzzle?.category">
        {{ puzzle ? puzzle.category || 'Puzzle hidden' : 'No puzzle just now' }}
      </h2>
      <span v-if="puzzle && !puzzle.onBoard" class="badge"
        ><EyeOff :size="13" aria-hidden="true" />Not on the board yet</span
      >
      <span v-if="puzzle?.isRepeat" class="badge repeat">Pack used up: a repeat</span>
      <div class="inline push tools">
        <DeskButton
          v-if="canPeek"
          size="small"
          chord="Ctrl+E"
          data-keeps-focus
          :icon="Eye"
          :aria-pressed="store.view.mask === 'peeking'"
          @pointerdown="peek(true)"
          @pointerup="peek(false)"
          @pointerleave="peek(false)"
          @keydown.space.enter="peek(true)"
          @keyup="peek(false)"
          @blur="peek(false)"
        >
          Hold to peek
        </DeskButton>
        <ToolButton :tool="show.tools.swap" :icon="RefreshCw" />
        <DeskButton
          size="small"
          :data-keeps-focus="isConfirming || undefined"
          :tone="isConfirming ? 'bad' : undefined"
          :icon="Sparkles"
          :why-not="show.tools.reveal.whyNot"
          @press="pressReveal"
        >
          {{ isConfirming ? 'Reveal to the room?' : show.tools.reveal.label }}
        </DeskButton>
      </div>
    </div>
    <AnswerGrid :puzzle="puzzle" />
  </section>
</template>

<style scoped>
.panel {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 6px;
  padding: 8px 8px 8px 14px;
}
h2.one-line {
  font-size: 16px;
}
.badge {
  display: flex;
  flex: none;
  align-items: center;
  gap: 4px;
  padding: 2px 8px;
  border-radius: 10px;
  background: #1b3354;
  color: #b9d8ff;
  font-size: 12px;
  font-weight: 600;
}
.repeat {
  background: #ffc94a24;
  color: var(--gold);
}
.tools {
  flex: none;
  gap: 5px;
}
</style>
