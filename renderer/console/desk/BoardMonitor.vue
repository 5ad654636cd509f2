<script setup lang="ts">
import BoardStage from '../../board/stage/BoardStage.vue'
import { useConsole } from '../store'

const store = useConsole()
</script>

<template>
  <div class="monitor" aria-hidden="true" inert>
    <BoardStage :view="store.view.board" :cues="store.cues" miniature />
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
