<script setup lang="ts">
import { useId } from 'vue'
import { polar, sector } from '../../common/wheel/shapes'

const GLASS = ['var(--accent)', 'var(--light)', 'var(--glow)', 'var(--light)']
const BLADES = Array.from({ length: 16 }, (_, blade) => ({
  fill: GLASS[blade % GLASS.length],
  d: sector((blade - 0.5) * 22.5, (blade + 0.5) * 22.5, 20, 86),
}))
const STUDS = Array.from({ length: 16 }, (_, stud) => polar((stud + 0.5) * 22.5, 90.5))
const TONES = ['high', 'mid', 'low', 'mid', 'high', 'mid', 'low']

const id = useId()
const paint = (name: string) => `url(#${id}-${name})`
</script>

<!-- The app's emblem: a prize wheel of glass and metal, with the handles of a ship's helm. -->
<template>
  <div class="emblem" aria-hidden="true">
    <svg viewBox="-120 -120 240 240">
      <linearGradient :id="`${id}-metal`" x2="0.7" y2="1">
        <stop v-for="(tone, index) in TONES" :key="index" :offset="index / 6" :stop-color="`var(--metal-${tone})`" />
      </linearGradient>
      <linearGradient :id="`${id}-turned`">
        <stop stop-color="var(--metal-mid)" />
        <stop offset="0.3" stop-color="var(--metal-high)" />
        <stop offset="0.6" stop-color="var(--metal-mid)" />
        <stop offset="1" stop-color="var(--metal-low)" />
      </linearGradient>
      <radialGradient :id="`${id}-dish`">
        <stop offset="0.28" stop-color="var(--shade)" stop-opacity="0.95" />
        <stop offset="0.62" stop-color="var(--shade)" stop-opacity="0.25" />
        <stop offset="0.84" stop-color="var(--shade)" stop-opacity="0" />
        <stop offset="1" stop-color="var(--shade)" stop-opacity="0.75" />
      </radialGradient>
      <path
        v-for="handle in 8"
        :key="handle"
        d="M-5-94v-5h2.5C-2.5-104-5.5-108-5.5-112.5Q-5.5-118 0-119.5Q5.5-118 5.5-112.5C5.5-108 2.5-104 2.5-99H5v5z"
        :transform="`rotate(${handle * 45})`"
        :fill="paint('turned')"
      />
      <circle r="96" :fill="paint('metal')" stroke="var(--metal-high)" stroke-width="0.6" />
      <path
        v-for="(blade, index) in BLADES"
        :key="index"
        v-bind="blade"
        stroke="var(--metal-high)"
        stroke-width="0.7"
      />
      <circle r="86" :fill="paint('dish')" />
      <g fill="none">
        <circle r="90.5" stroke="var(--metal-low)" stroke-width="4.5" />
        <circle r="90.5" stroke="var(--shade)" stroke-width="3" />
        <circle r="85.5" stroke="var(--metal-high)" stroke-width="0.8" />
      </g>
      <circle v-for="({ x, y }, index) in STUDS" :key="index" :cx="x" :cy="y" r="2.4" :fill="paint('turned')" />
      <circle r="28" :fill="paint('metal')" stroke="var(--metal-high)" stroke-width="0.6" />
      <circle r="23.5" fill="var(--shade)" stroke="var(--metal-low)" />
      <g v-for="point in 4" :key="point" :transform="`rotate(${point * 90})`">
        <path d="M0 0V-21L-4.5-4.5z" fill="var(--metal-high)" />
        <path d="M0 0V-21L4.5-4.5z" fill="var(--metal-mid)" />
      </g>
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
