<script setup lang="ts">
import { useId } from 'vue'
import { polar } from './shapes'

const BULBS = Array.from({ length: 60 }, (_, bulb) => polar(bulb * 6, 626))

const id = useId()
</script>

<template>
  <svg viewBox="-700 -700 1400 1400" fill="none">
    <defs>
      <linearGradient :id="`${id}-metal`" x2="1" y2="0.6">
        <stop
          v-for="(tone, index) in ['low', 'mid', 'high', 'mid', 'low', 'mid', 'high', 'mid', 'low']"
          :key="index"
          :offset="index / 8"
          :stop-color="`var(--metal-${tone})`"
        />
      </linearGradient>
      <radialGradient :id="`${id}-halo`">
        <stop offset="0.9" stop-color="var(--glow)" stop-opacity="0.9" />
        <stop offset="1" stop-color="var(--glow)" stop-opacity="0" />
      </radialGradient>
      <radialGradient :id="`${id}-bulb`">
        <stop offset="0.3" stop-color="#fff" />
        <stop offset="0.42" stop-color="var(--bulb)" />
        <stop offset="0.5" stop-color="var(--bulb)" stop-opacity="0.45" />
        <stop offset="1" stop-color="var(--bulb)" stop-opacity="0" />
      </radialGradient>
    </defs>
    <circle r="700" :fill="`url(#${id}-halo)`" />
    <circle r="626" fill="#15121c" :stroke="`url(#${id}-metal)`" stroke-width="56" />
    <circle r="626" stroke="#1c1206" stroke-opacity="0.8" stroke-width="28" />
    <circle r="654" stroke="var(--metal-high)" stroke-width="2" />
    <circle v-for="(bulb, index) in BULBS" :key="index" :cx="bulb.x" :cy="bulb.y" r="22" :fill="`url(#${id}-bulb)`" />
  </svg>
</template>
