<script setup lang="ts">
import { useId } from 'vue'
import { sector } from '../../common/wheel/shapes'

const RAYS = Array.from({ length: 24 }, (_, ray) => sector(ray * 15 - 3.75, ray * 15 + 3.75, 340, 1200)).join('')
const RINGS = [440, 560, 700, 860, 1040]

const id = useId()
</script>

<template>
  <div class="shutter" />
  <div class="wall">
    <div class="front">
      <svg viewBox="-1200 -1200 2400 2400" aria-hidden="true">
        <radialGradient :id="`${id}-ray`" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="1150">
          <stop offset="0.3" stop-color="var(--spark)" stop-opacity="0.42" />
          <stop offset="0.6" stop-color="var(--spark)" stop-opacity="0.13" />
          <stop offset="1" stop-color="var(--spark)" stop-opacity="0.02" />
        </radialGradient>
        <path :d="RAYS" :fill="`url(#${id}-ray)`" />
        <g fill="none" stroke="var(--spark)" stroke-linecap="round">
          <template v-for="(radius, ring) in RINGS" :key="radius">
            <circle :r="radius - 20" stroke-width="2" opacity="0.2" />
            <circle
              :r="radius"
              :pathLength="96 + ring * 24"
              stroke-dasharray="0 1"
              stroke-width="7"
              :opacity="0.75 - ring * 0.12"
            />
          </template>
        </g>
      </svg>
      <slot />
    </div>
  </div>
</template>

<style scoped>
/*
 * Without a graphics card, every layer under the disc is redrawn in each frame of a spin. This cheap opaque layer lets
 * Chromium skip them.
 */
.shutter {
  position: absolute;
  inset: 0;
  background: #000;
  will-change: opacity;
}

/*
 * Tall enough for a 5:4 display; its frame shows only on a wider or taller one. Rounded corners make the layer
 * translucent, which is drawn faster.
 */
.wall {
  position: absolute;
  inset: -240px -12px -12px;
  overflow: clip;
  border: 12px solid var(--metal-mid);
  border-radius: 1px;
  will-change: opacity;
  background: radial-gradient(1200px 900px at 50% 616px, var(--sky-high) 25%, var(--sky-mid) 62%, var(--sky-low))
    var(--sky-low);
}

/* Returns to the stage's coordinates. */
.front {
  position: absolute;
  inset: 228px 0 0;
}

svg {
  position: absolute;
  top: calc(388px - 1200px);
  left: calc(960px - 1200px);
  width: 2400px;
  opacity: var(--scenery);
}

.transparent .wall {
  border-color: transparent;
  background: none;
}

.transparent .shutter,
.transparent svg {
  display: none;
}
</style>
