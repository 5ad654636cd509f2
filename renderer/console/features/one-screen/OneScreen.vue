<script setup lang="ts">
import type { LiveView } from '@shared/console-view'
import { computed, onUnmounted, ref, watch } from 'vue'
import BoardStage from '../../../board/stage/BoardStage.vue'
import { inBrowser, isTouch } from '../../core/device'
import { useKeys } from '../../core/keys'
import { listen } from '../../core/listen'
import { useConsole } from '../../core/store'
import { useHostKeys } from '../live/host-keys'
import { nextStepOf } from '../live/next-step'
import { pencilledIn, solution } from '../live/typed-solution'
import WheelEntry from '../live/WheelEntry.vue'
import KeyRow from './KeyRow.vue'
import StepStrip from './StepStrip.vue'
import ToolsDialog from './ToolsDialog.vue'
import { useClicker } from './useClicker'
import { useIdle } from './useIdle'

const props = defineProps<{ show: LiveView }>()
const store = useConsole()
// From the store, since a queued key can run before the props have caught up.
const next = computed(() => nextStepOf(store.view.show ?? props.show, store))
const pencilled = computed(() => (next.value.wantsSolution ? pencilledIn(store.view.board.scene) : undefined))
const hasTools = ref(false)
/** For a pointer, a finger or a clicker. It goes again as soon as a letter is typed. */
const hasKeys = ref(isTouch.value)
const isIdle = useIdle(() => store.remark)

// The switch that leads here may be in Settings.
store.panel = null

useClicker(next, () => (hasKeys.value = true))
useHostKeys(next)
useKeys({
  onKeyDown(_event, { key, control, alt }) {
    if (/^\p{L}$/u.test(key) && !control && !alt) hasKeys.value = false
    if (key === 'Escape' && !next.value.actions.some((action) => action.key === 'Esc'))
      setTimeout(() => (hasTools.value = true))
  },
})
watch(
  () => next.value.wantsSolution,
  () => (solution.value = ''),
)

/** A browser fills the screen only at a click or a key, and Esc takes it out again. */
function fill(event: MouseEvent | KeyboardEvent): void {
  if (!inBrowser || document.fullscreenElement || ('key' in event && event.key === 'Escape')) return
  document.documentElement.requestFullscreen?.().catch(() => undefined)
}
listen('keydown', fill)
listen('click', fill)
onUnmounted(() => document.fullscreenElement && void document.exitFullscreen())
</script>

<!-- The room sees all of this, so it is drawn from a view that holds no secret. -->
<template>
  <main :class="['one-screen', { idle: isIdle && !hasTools, 'has-keys': hasKeys }]" :data-step="show.step">
    <div class="board" @click="hasKeys = true">
      <BoardStage :view="store.view.board" :cues="store.cues" :pencilled="pencilled" />
    </div>
    <div class="controls" data-controls>
      <KeyRow v-if="hasKeys" :show="show" :is-solving="next.wantsSolution === true" />
      <StepStrip v-model:has-keys="hasKeys" :show="show" :next="next" @tools="hasTools = true" />
    </div>
    <ToolsDialog v-if="hasTools" :show="show" @close="hasTools = false" />
    <WheelEntry v-if="store.isWheelOpen" :faces="show.wheel" @close="store.isWheelOpen = false" />
  </main>
</template>

<style scoped>
.one-screen {
  /* The strip lies in the margin that the board keeps clear. */
  --strip: max(34px, 3.6vh);
  position: fixed;
  inset: 0;
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  background: #000;
  font-size: max(14px, 1.75vh);
}
.board {
  grid-area: 1 / 1 / 3;
  min-height: 0;
}
.controls {
  z-index: 1;
  grid-area: 2 / 1;
  background: #05070ce6;
  transition: opacity 150ms;
}
.idle {
  cursor: none;
}
.idle .controls {
  opacity: 0;
  transition-duration: 900ms;
}
/* Large enough for a finger, and the board makes room for them. */
.has-keys {
  --strip: max(44px, 5.4vh);
}
.has-keys .board {
  grid-row: 1;
}
.has-keys.idle .controls {
  opacity: 0.45;
}
</style>
