<script setup lang="ts">
import { useId } from 'vue'

/** From the farthest. Each is the same arch, nearer to the camera, so its feet are lower on the floor. */
const ARCHES = [0.34, 0.45, 0.59, 0.77, 1].map((nearness) => ({
  transform: `translate(0 ${-190 * (1 - nearness)}) scale(${nearness})`,
  // The far ones are faint, since the name stands in front of them.
  opacity: Math.max(0.14, nearness ** 3.4),
}))
const ARCH = 'M-840 0V-590L-620-810H620L840-590V0'
const STROKES = [
  { width: 120, colour: 'var(--place)', opacity: 0.16 },
  { width: 76, colour: 'var(--place)', opacity: 0.3 },
  { width: 40, colour: 'var(--place)', opacity: 1 },
  { width: 8, colour: 'var(--ink)', opacity: 0.8 },
]

const id = useId()
</script>

<!-- A tunnel of lit arches in a seat's colour, through which a contestant might walk on. -->
<template>
  <svg class="arches" viewBox="-960 -940 1920 1080" fill="none" aria-hidden="true">
    <linearGradient :id="id" gradientUnits="userSpaceOnUse" x2="0" y2="220">
      <stop stop-color="var(--place)" stop-opacity="0.5" />
      <stop offset="1" stop-color="var(--place)" stop-opacity="0" />
    </linearGradient>
    <g v-for="(arch, index) in ARCHES" :key="index" v-bind="arch">
      <path
        v-for="{ width, colour, opacity } in STROKES"
        :key="width"
        :d="ARCH"
        :stroke="colour"
        :stroke-opacity="opacity"
        :stroke-width="width"
      />
      <path d="M-840 6v220M840 6v220" :stroke="`url(#${id})`" stroke-width="56" />
    </g>
  </svg>
</template>

<style scoped>
.arches {
  position: absolute;
  inset: 0;
  overflow: visible;
}

/* On a plain ground, only the nearest arch frames the name. */
[data-theme='contrast'] g:not(:last-child),
.transparent g:not(:last-child) {
  display: none;
}
</style>
