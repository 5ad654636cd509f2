<script setup lang="ts">
import type { Mood } from '@shared/moods'
import { useId } from 'vue'
import { WALL_LIGHTS } from './backdrop-patterns'

/** Wide faint strokes under a thin bright one make a glowing tube, and are drawn much faster than a blur. */
const TUBE = [
  { width: 54, colour: 'var(--light)', opacity: 0.2 },
  { width: 30, colour: 'var(--light)', opacity: 0.36 },
  { width: 14, colour: 'var(--glow)', opacity: 0.4 },
  { width: 4, colour: 'var(--ink-soft)', opacity: 0.85 },
]
/** Lamps in the roof: where each hangs, and how it leans. */
const LAMPS = [-820, -500, 500, 820].map((x) => `translate(${x} -1080) rotate(${x / 46})`)

defineProps<{ mood: Mood; picture?: string }>()
const id = useId()
const paint = (name: string) => `url(#${id}-${name})`
</script>

<!-- The set: a lit wall, and a polished floor that mirrors it. It is drawn wider and taller than the stage, for any display. -->
<template>
  <div class="backdrop" :class="mood" aria-hidden="true">
    <svg viewBox="-960 -800 1920 1080">
      <defs>
        <radialGradient :id="`${id}-wash`">
          <stop stop-color="var(--light)" />
          <stop offset="0.55" stop-color="var(--light)" stop-opacity="0.42" />
          <stop offset="1" stop-color="var(--light)" stop-opacity="0" />
        </radialGradient>
        <radialGradient :id="`${id}-quiet`">
          <stop offset="0.4" stop-color="var(--shade)" stop-opacity="0.8" />
          <stop offset="1" stop-color="var(--shade)" stop-opacity="0" />
        </radialGradient>
        <radialGradient :id="`${id}-pool`">
          <stop stop-color="var(--glow)" stop-opacity="0.55" />
          <stop offset="1" stop-color="var(--glow)" stop-opacity="0" />
        </radialGradient>
        <linearGradient :id="`${id}-roof`" x2="0" y2="1">
          <stop offset="0.25" stop-color="#010106" stop-opacity="0.92" />
          <stop offset="1" stop-color="#010106" stop-opacity="0" />
        </linearGradient>
        <linearGradient :id="`${id}-floor`" gradientUnits="userSpaceOnUse" x2="0" y2="330">
          <stop stop-color="var(--shade)" stop-opacity="0.5" />
          <stop offset="0.55" stop-color="var(--shade)" stop-opacity="0.9" />
          <stop offset="1" stop-color="#010106" />
        </linearGradient>
        <linearGradient :id="`${id}-beam`" x2="0" y2="1">
          <stop stop-color="var(--ink-soft)" stop-opacity="0.16" />
          <stop offset="1" stop-color="var(--glow)" stop-opacity="0" />
        </linearGradient>
      </defs>
      <ellipse rx="1700" ry="1000" :fill="paint('wash')" />
      <g class="tubes" fill="none" stroke-linejoin="round">
        <path
          v-for="{ width, colour, opacity } in TUBE"
          :key="width"
          :d="WALL_LIGHTS[mood]"
          :stroke="colour"
          :stroke-opacity="opacity"
          :stroke-width="width"
        />
        <path
          v-for="width in [44, 26, 10]"
          :key="width"
          :d="WALL_LIGHTS[mood]"
          transform="scale(1 -0.8)"
          stroke="var(--glow)"
          stroke-opacity="0.2"
          :stroke-width="width"
        />
      </g>
      <ellipse cy="-420" rx="1000" ry="470" :fill="paint('quiet')" />
      <rect x="-1400" y="-1100" width="2800" height="900" :fill="paint('roof')" />
      <rect x="-1400" width="2800" height="560" :fill="paint('floor')" />
      <g v-for="lamp in LAMPS" :key="lamp" class="lamp" :transform="lamp" :fill="paint('beam')">
        <path v-for="reach in [110, 170, 230]" :key="reach" :d="`M0 0L${-reach} 1250H${reach}z`" />
      </g>
      <ellipse rx="1500" ry="16" :fill="paint('pool')" />
      <ellipse cy="110" rx="860" ry="110" :fill="paint('pool')" opacity="0.6" />
    </svg>
    <div v-if="picture" class="picture" :style="{ backgroundImage: `url(${picture})` }" />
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
  background: var(--shade);
  will-change: opacity;
}

svg {
  display: block;
  width: 100%;
  height: 100%;
  opacity: var(--scenery);
}

/* The show's own backdrop is dimmed, so that white words can be read on any picture. One that is missing leaves the set. */
.picture {
  position: absolute;
  inset: 0;
  background: center / cover;
  filter: brightness(0.26);
  opacity: var(--scenery);
}

.bonus .tubes {
  opacity: 0.22;
}

.bonus .lamp {
  display: none;
}
</style>
