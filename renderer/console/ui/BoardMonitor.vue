<script setup lang="ts">
import { ref } from 'vue'
import BoardStage from '../../board/stage/BoardStage.vue'
import { useConsole } from '../core/store'

const store = useConsole()

// The stage is slow to mount, so the rest of the screen is painted first.
const isDue = ref(false)
requestAnimationFrame(() => requestAnimationFrame(() => (isDue.value = true)))
</script>

<template>
  <div class="monitor" aria-hidden="true" inert>
    <BoardStage v-if="isDue" :view="store.view.board" :cues="store.cues" miniature />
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
