<script setup lang="ts">
import { useId } from 'vue'
import { polar } from './shapes'

const BULBS = Array.from({ length: 72 }, (_, bulb) => polar(bulb * 5 + 2.5, 619))

const id = useId()
</script>

<!-- Its shading is the same all the way round, so it can turn with the disc. -->
<template>
  <svg viewBox="-700 -700 1400 1400" fill="none">
    <radialGradient :id="`${id}-metal`" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="640">
      <stop
        v-for="(tone, index) in ['low', 'high', 'mid', 'low', 'low', 'low', 'mid', 'high', 'low']"
        :key="index"
        :offset="(598 + index * 5.25) / 640"
        :stop-color="`var(--metal-${tone})`"
      />
    </radialGradient>
    <circle r="619" :stroke="`url(#${id}-metal)`" stroke-width="42" />
    <g fill="#fff" stroke="var(--bulb)" stroke-opacity="0.6" stroke-width="7" paint-order="stroke">
      <circle v-for="(bulb, index) in BULBS" :key="index" :cx="bulb.x" :cy="bulb.y" r="5" />
    </g>
  </svg>
</template>
