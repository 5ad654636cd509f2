<script setup lang="ts">
import { TURN_MS } from '@shared/tile-timing'
import { computed } from 'vue'
import type { TileMotion } from './motion'
import PuzzleTile from './PuzzleTile.vue'

const props = defineProps<{ character: string; motion: TileMotion }>()

const delays = computed(() => ({
  '--half-turn': `${TURN_MS / 2}ms`,
  '--at': `${props.motion.atMs}ms`,
  '--light-at': `${props.motion.kind === 'light-and-turn' ? props.motion.lightAtMs : 0}ms`,
}))
</script>

<!-- Lies over a blank tile, so that the puzzle itself is not drawn again while it moves. -->
<template>
  <div class="moving-tile" :class="motion.kind" :style="delays">
    <PuzzleTile v-if="motion.kind === 'enter'" class="cover" />
    <template v-else>
      <div class="gap" />
      <PuzzleTile class="front" :character="character" />
      <div class="back" />
    </template>
  </div>
</template>

<style scoped>
.moving-tile {
  position: relative;
}

.moving-tile > * {
  position: absolute;
  inset: 0;
}

.cover {
  opacity: 0;
  animation: leave 240ms var(--at) backwards;
}

.gap {
  background: #05070f;
  animation: appear var(--at) step-end;
}

.back {
  border-radius: 5px;
  background: var(--tile-face);
  transform: scaleX(0);
  animation: turn-away var(--half-turn) var(--at) ease-in backwards;
}

.light-and-turn .back {
  background: linear-gradient(#58ccff, #0b6bff);
  box-shadow: inset 0 0 0 4px #bfe6ff;
  animation:
    appear var(--light-at) step-end,
    turn-away var(--half-turn) var(--at) ease-in backwards;
}

.front {
  animation:
    appear calc(var(--at) + var(--half-turn)) step-end,
    turn-in var(--half-turn) calc(var(--at) + var(--half-turn)) ease-out;
}

@keyframes leave {
  from {
    opacity: 1;
  }
}

@keyframes appear {
  from {
    opacity: 0;
  }
}

@keyframes turn-away {
  from {
    transform: scaleX(1);
  }
}

@keyframes turn-in {
  from {
    transform: scaleX(0);
  }
}
</style>
