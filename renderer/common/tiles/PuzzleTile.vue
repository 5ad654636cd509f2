<script setup lang="ts">
import { computed } from 'vue'
import type { TileMotion } from './motion'
import { TURN_MS } from '@shared/tile-timing'

const WIDE_LETTERS = /[MМΜWŴÆŒЖШЩЮЫФЉЊ@%]/u

const props = defineProps<{ isUsed: boolean; character?: string; motion?: TileMotion }>()

const text = computed(() => props.character ?? '')
const hasStackedAccents = computed(() => /\p{M}{2}/u.test(text.value.normalize('NFD')))
const delays = computed(() => ({
  '--half-turn': `${TURN_MS / 2}ms`,
  '--at': `${props.motion?.atMs ?? 0}ms`,
  '--light-at': `${props.motion?.kind === 'light-and-turn' ? props.motion.lightAtMs : 0}ms`,
}))
</script>

<template>
  <div class="tile" :class="[motion?.kind, { used: isUsed }]" :style="delays">
    <template v-if="isUsed">
      <div class="face">
        <span :class="{ wide: WIDE_LETTERS.test(text), tall: hasStackedAccents }">{{ text }}</span>
      </div>
      <div v-if="motion && motion.kind !== 'enter'" class="back" />
    </template>
  </div>
</template>

<style scoped>
.tile {
  position: relative;
  border-radius: 5px;
  background:
    linear-gradient(128deg, var(--tile-facet) 50%, transparent 50.5%),
    linear-gradient(var(--tile-unused-high), var(--tile-unused-low));
  box-shadow: inset 0 2px 0 var(--tile-motif);
}

.tile:not(.used)::after {
  content: '';
  position: absolute;
  inset: 50%;
  margin: -27px -21px;
  background: var(--tile-motif);
  clip-path: polygon(50% 0, 62% 38%, 100% 50%, 62% 62%, 50% 100%, 38% 62%, 0 50%, 38% 38%);
}

.used:not(.enter) {
  background: #05070f;
}

.face,
.back,
.back::after {
  position: absolute;
  inset: 0;
  border-radius: 5px;
}

.face,
.back {
  background: var(--tile-face);
  box-shadow: inset 0 -5px 0 #1b2a5a30;
}

.face {
  display: flex;
  justify-content: center;
  color: #07070c;
  font: 800 90px/130px var(--font-text);
}

.wide {
  scale: 0.85 1;
}

/* Shortened from the baseline, so that the word still stands on one line. */
.tall {
  scale: 1 0.86;
  transform-origin: 50% 98px;
}

.back {
  transform: scaleX(0);
  animation: turn-away var(--half-turn) var(--at) ease-in backwards;
}

.light-and-turn .back::after {
  content: '';
  background: linear-gradient(#58ccff, #0b6bff);
  box-shadow: inset 0 0 0 4px #bfe6ff;
  animation: light var(--light-at) step-end;
}

.turn .face,
.light-and-turn .face {
  animation: turn-in var(--half-turn) calc(var(--at) + var(--half-turn)) ease-out backwards;
}

.enter .face {
  animation: light 240ms var(--at) backwards;
}

@keyframes light {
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
