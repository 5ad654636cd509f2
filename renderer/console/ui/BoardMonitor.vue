<script setup lang="ts">
import type { BoardMessage } from '@shared/board-view'
import { shallowRef, watch } from 'vue'
import BoardStage from '../../board/stage/BoardStage.vue'
import { firstPaint } from '../core/first-paint'
import { useConsole } from '../core/store'

/** The miniature shares the processor with the projector and the desk, so it waits until both have been drawn. */
const LAG_MS = 80

const store = useConsole()
const shown = shallowRef<BoardMessage | null>(null)

watch(
  () => store.view.board,
  async (view) => {
    const { cues } = store
    await firstPaint
    setTimeout(() => (shown.value = { view, cues }), LAG_MS)
  },
  { immediate: true },
)
</script>

<template>
  <div class="monitor" aria-hidden="true" inert>
    <BoardStage v-if="shown" :view="shown.view" :cues="shown.cues" miniature />
  </div>
</template>

<style scoped>
.monitor {
  position: relative;
  flex: none;
  width: 100%;
  aspect-ratio: 16 / 9;
  contain: strict;
  border-radius: 8px;
  background: #000;
  box-shadow: 0 0 0 1px var(--line);
}
</style>
