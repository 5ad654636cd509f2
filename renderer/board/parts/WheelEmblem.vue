<script setup lang="ts">
import { starPoints } from '../../common/star'
import { polar, sector } from '../../common/wheel/shapes'

const COLOURS = ['#f0283c', '#ff8f1f', '#ffd91f', '#1fc765', '#1fb0ff', '#2a54f0', '#9440ee', '#ff5cb4']
const BLADES = [...COLOURS, ...COLOURS].map((fill, blade) => ({
  fill,
  d: sector((blade - 0.5) * 22.5, (blade + 0.5) * 22.5, 20, 86),
}))
const BULBS = Array.from({ length: 32 }, (_, bulb) => polar(bulb * 11.25, 91))
</script>

<!-- The app's emblem: a prize wheel with the handles of a ship's helm. -->
<template>
  <div class="emblem" aria-hidden="true">
    <svg viewBox="-120 -120 240 240">
      <path
        v-for="handle in 8"
        :key="handle"
        d="M-3-94c0-6-4-10-4-17a7 7 0 0 1 14 0c0 7-4 11-4 17z"
        :transform="`rotate(${handle * 45})`"
        fill="var(--metal-mid)"
        stroke="var(--metal-high)"
        stroke-width="0.8"
      />
      <circle r="97" fill="var(--metal-mid)" stroke="var(--metal-high)" stroke-width="0.8" />
      <path v-for="(blade, index) in BLADES" :key="index" v-bind="blade" stroke="#15121c" stroke-width="0.8" />
      <circle r="91" fill="none" stroke="#2b1a06" stroke-width="7" />
      <circle r="83" fill="none" stroke="#0003" stroke-width="6" />
      <g fill="#fff" stroke="var(--bulb)" stroke-width="1.2">
        <circle v-for="(bulb, index) in BULBS" :key="index" :cx="bulb.x" :cy="bulb.y" r="2.2" />
      </g>
      <circle r="25" fill="var(--panel-low)" stroke="var(--metal-mid)" stroke-width="4" />
      <polygon :points="starPoints(4, 19, 6)" fill="var(--metal-high)" />
    </svg>
  </div>
</template>

<style scoped>
.emblem {
  aspect-ratio: 1;
}

svg {
  display: block;
}
</style>
