<script setup lang="ts">
import type { BoardView, Cue } from '@shared/board-view'

defineProps<{ view: BoardView; cues: Cue[]; miniature?: boolean }>()
</script>

<template>
  <div class="board-stage" :data-scene="view.scene.kind">
    <p role="status">{{ view.line }}</p>
  </div>
</template>

<style scoped>
.board-stage {
  width: 100%;
  height: 100%;
  background: #000;
}
</style>
