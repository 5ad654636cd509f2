<script setup lang="ts">
import { useId } from 'vue'
import { scatter } from '../parts/scatter'

const BEAMS = [-58, -41, -24, -8, 8, 24, 41, 58]
const SPARKS = Array.from({ length: 70 }, (_, spark) => ({
  cx: scatter(spark, 1) * 1920,
  cy: scatter(spark, 2) * 1080,
  r: 4 + scatter(spark, 3) ** 4 * 40,
  opacity: 0.12 + (1 - scatter(spark, 3)) ** 2 * 0.6,
}))

const id = useId()
</script>

<template>
  <div class="backdrop" aria-hidden="true">
    <svg viewBox="0 0 1920 1080" preserveAspectRatio="xMidYMid slice">
      <defs>
        <linearGradient :id="`${id}-beam`" y2="1" x2="0">
          <stop stop-color="var(--beam)" stop-opacity="0" />
          <stop offset="0.8" stop-color="var(--beam)" />
        </linearGradient>
        <radialGradient :id="`${id}-spark`">
          <stop offset="0.45" stop-color="var(--spark)" />
          <stop offset="1" stop-color="var(--spark)" stop-opacity="0" />
        </radialGradient>
      </defs>
      <path
        v-for="angle in BEAMS"
        :key="angle"
        d="M0 0-110-1600H110z"
        :transform="`translate(960 1130) rotate(${angle * 1.1})`"
        :fill="`url(#${id}-beam)`"
      />
      <g fill="none" stroke="var(--spark)" stroke-linecap="round">
        <template v-for="arch in 4" :key="arch">
          <circle cx="960" cy="760" :r="700 + arch * 105" stroke-width="2" opacity="0.18" />
          <circle
            cx="960"
            cy="760"
            :r="722 + arch * 105"
            pathLength="180"
            stroke-dasharray="0 1"
            stroke-width="7"
            :opacity="0.62 - arch * 0.1"
          />
        </template>
      </g>
      <circle v-for="(spark, index) in SPARKS" :key="index" v-bind="spark" :fill="`url(#${id}-spark)`" />
    </svg>
  </div>
</template>

<style scoped>
/*
 * Its own layer is drawn only once. Rounded corners make that layer translucent, which Chromium draws faster than an
 * opaque one without a graphics card.
 */
.backdrop {
  position: absolute;
  inset: 0;
  border-radius: 1px;
  will-change: opacity;
  background: radial-gradient(75% 85% at 50% 52%, var(--sky-high), var(--sky-mid) 58%, var(--sky-low));
}

svg {
  display: block;
  width: 100%;
  height: 100%;
  opacity: var(--scenery);
}
</style>
