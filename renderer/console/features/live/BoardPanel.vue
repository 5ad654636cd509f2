<script setup lang="ts">
import { Check, Copy, MonitorOff, Pause, Play } from '@lucide/vue'
import type { LiveView } from '@shared/console-view'
import { ref, watch } from 'vue'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import BoardMonitor from '../../ui/BoardMonitor.vue'

const STYLES = { emoji: 'Copy as emoji', plain: 'Copy as text' } as const

defineProps<{ show: LiveView }>()
const store = useConsole()
const copied = ref<keyof typeof STYLES | null>(null)

async function copy(style: keyof typeof STYLES): Promise<void> {
  if (!(await store.send({ type: 'copy-board', style }))) copied.value = style
}
watch(copied, (_now, _before, onCleanup) => {
  const timer = setTimeout(() => (copied.value = null), 1500)
  onCleanup(() => clearTimeout(timer))
})
</script>

<template>
  <section class="app-panel panel" aria-label="The board">
    <BoardMonitor class="wide" />
    <AppButton
      size="small"
      chord="Ctrl+P"
      :icon="show.paused ? Play : Pause"
      :aria-pressed="show.paused"
      :why-not="show.paused || store.view.board.clock?.running ? null : 'No clock is running.'"
      @press="store.send({ type: 'pause', on: !show.paused })"
    >
      {{ show.paused ? 'Paused' : 'Pause' }}
    </AppButton>
    <AppButton size="small" chord="Ctrl+B" :icon="MonitorOff" :aria-pressed="show.blank" @press="store.toggleBlank()">
      Blank
    </AppButton>
    <AppButton
      v-for="(label, style) in STYLES"
      :key="style"
      size="small"
      :icon="copied === style ? Check : Copy"
      @press="copy(style)"
    >
      {{ copied === style ? 'Copied' : label }}
    </AppButton>
  </section>
</template>

<style scoped>
.panel {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 5px;
  padding: 6px;
}
.wide {
  grid-column: 1 / -1;
}
/* "Copy as emoji" needs all of its button in the narrowest window. */
.panel > .app-button {
  padding: 0 2px;
}
.tablet .panel > .app-button :deep(svg) {
  display: none;
}
/* On an upright tablet the panel is low, so the buttons share one row. */
@media (width < 1000px), (orientation: portrait) {
  .tablet .panel {
    grid-template-columns: repeat(4, minmax(0, auto));
    grid-template-rows: minmax(0, 1fr) auto;
    width: clamp(330px, 34vh - 30px, 380px);
  }
  .tablet .panel > .wide {
    max-height: 100%;
    align-self: center;
  }
}
@media (orientation: landscape) {
  .compact .panel {
    grid-template-columns: minmax(0, 1fr) 150px;
  }
  .compact .wide {
    grid-area: 1 / 1 / 5;
    align-self: center;
  }
  .compact .panel > .app-button {
    height: auto;
  }
}
</style>
