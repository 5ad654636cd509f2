<script setup lang="ts">
import { WATER_ROWS } from '@shared/word-drop'
import { computed } from 'vue'
import { scatter } from '../parts/scatter'

/** The water moves for a moment whenever `stirs` changes, and then lies still. */
const props = defineProps<{ columns: number; stirs: number }>()

const WAVE = 200
const DEPTH = WATER_ROWS * 100

// In hundredths of a cell. It is longer than the well, so that it can slide sideways.
const length = computed(() => props.columns * 100 + WAVE * 2)
const surface = computed(
  () => `M0 0q${WAVE / 4} -16 ${WAVE / 2} 0${`t${WAVE / 2} 0`.repeat(length.value / (WAVE / 2))}`,
)
const bubbles = computed(() =>
  Array.from({ length: props.columns * 2 }, (_, bubble) => ({
    left: `${((bubble + scatter(bubble, 1)) / (props.columns * 2)) * 97}%`,
    top: `${22 + scatter(bubble, 2) * 70}%`,
    width: `calc(var(--cell) * ${0.07 + scatter(bubble, 3) * 0.12})`,
  })),
)
</script>

<template>
  <div class="water" :style="{ '--rows': WATER_ROWS, '--length': length / 100 }" aria-hidden="true">
    <svg v-for="wave in ['far', 'near']" :key="wave + stirs" :class="wave" :viewBox="`0 -20 ${length} ${DEPTH + 20}`">
      <path class="body" :d="`${surface}V${DEPTH}H0Z`" />
      <path class="crest" :d="surface" />
    </svg>
    <div class="deep"><i v-for="(bubble, index) in bubbles" :key="index" :style="bubble" /></div>
  </div>
</template>

<style scoped>
.water {
  position: absolute;
  inset: auto 0 0;
  height: calc(var(--cell) * (var(--rows) + 0.2));
  overflow: clip;
}

svg {
  position: absolute;
  top: 0;
  left: 0;
  width: calc(var(--cell) * var(--length));
  animation: roll 1500ms ease-out;
}

.far {
  left: calc(var(--cell) * -0.8);
  opacity: 0.55;
  animation-duration: 1900ms;
}

.body {
  fill: #1cb4ff4d;
}

.crest {
  fill: none;
  stroke: #d5f5ff;
  stroke-width: 5;
}

.far .crest {
  stroke-width: 3;
}

.deep {
  position: absolute;
  inset: calc(var(--cell) * 0.2) 0 0;
  background:
    repeating-linear-gradient(104deg, transparent 0 9%, #d5f5ff12 13% 15%, transparent 19%),
    linear-gradient(transparent, #0050d84d);
}

i {
  position: absolute;
  aspect-ratio: 1;
  border: 2px solid #d5f5ff70;
  border-radius: 50%;
}

@keyframes roll {
  from {
    translate: calc(var(--cell) * -2) 0;
  }
}
</style>
