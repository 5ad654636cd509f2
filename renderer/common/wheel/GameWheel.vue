<script setup lang="ts">
import type { ClockView, WheelView } from '@shared/board-view'
import type { Currency } from '@shared/money'
import { computed, useTemplateRef } from 'vue'
import { starPoints } from '../star'
import { HUB_RADIUS, sector } from './shapes'
import { restAngle } from './spin'
import { useSpin, type Framing } from './useSpin'
import type { Wedge } from './wedge-design'
import WheelDisc from './WheelDisc.vue'
import WheelRim from './WheelRim.vue'

const props = defineProps<{
  wheel: WheelView<Wedge>
  clock: ClockView | null
  currency: Currency
  /** The wheel does not turn during a spin. */
  still: boolean
  framing: Framing
  /** The spin is over: the camera stays close, on the wedge under the flapper. */
  spotlit: boolean
}>()

useSpin(useTemplateRef('disc'), useTemplateRef('flapper'), useTemplateRef('camera'), props)

const angle = computed(() => restAngle(props.wheel.spinningFrom ?? props.wheel.stop, props.wheel.wedges.length))

const spotlight = computed(() => {
  const { wedges, stop } = props.wheel
  const third = 120 / wedges.length
  if (wedges[stop.position]?.kind === 'million') return { from: -third / 2, to: third / 2 }
  return { from: -(stop.third + 0.5) * third, to: (2.5 - stop.third) * third }
})
</script>

<!-- Its origin is the top of the disc, under the flapper. All that turns is one layer. -->
<template>
  <div ref="camera" class="game-wheel" aria-hidden="true" :style="{ transform: framing[spotlit ? 'close' : 'wide'] }">
    <div class="bounds">
      <div ref="disc" class="disc" data-wheel-disc :style="{ transform: `rotate(${angle}deg)` }">
        <WheelRim class="rim" />
        <WheelDisc class="wedges" :wedges="wheel.wedges" :currency="currency" />
        <svg class="wedges" viewBox="-600 -600 1200 1200">
          <circle :r="HUB_RADIUS" fill="var(--panel-low)" stroke="var(--metal-mid)" stroke-width="14" />
          <polygon :points="starPoints(8, 110, 40)" fill="var(--metal-low)" />
          <polygon :points="starPoints(4, 146, 36)" fill="var(--metal-mid)" />
        </svg>
      </div>
    </div>
    <svg v-if="spotlit" class="spotlight" viewBox="-600 -600 1200 1200">
      <path :d="sector(spotlight.to, spotlight.from + 360, 0)" fill="#02030c" fill-opacity="0.66" />
      <path :d="sector(spotlight.from, spotlight.to)" fill="none" stroke="#fff" stroke-width="5" />
    </svg>
    <div ref="flapper" class="flapper">
      <svg viewBox="-30 -30 60 112" stroke-linejoin="round">
        <path d="M0 76-21 4a22 22 0 1 1 42 0z" fill="#15121c" stroke="#15121c" stroke-width="8" />
        <path d="M0 76-21 4a22 22 0 1 1 42 0z" fill="#ff2a3d" stroke="#fff" stroke-width="3" />
        <path d="M0 70V-22A20 20 0 0 1 19.5 4z" fill="#b80f28" />
        <circle r="9" fill="var(--metal-high)" stroke="var(--metal-low)" stroke-width="3" />
      </svg>
    </div>
  </div>
</template>

<style scoped>
.game-wheel,
.game-wheel > *,
.disc > * {
  position: absolute;
}

svg {
  display: block;
}

/* The disc's layer is square. Its empty corners would be as slow to draw as the wedges, so they are cut off as they turn. */
.bounds {
  top: -40px;
  left: -640px;
  width: 1280px;
  height: 1280px;
  overflow: clip;
}

.disc {
  height: 100%;
  contain: strict;
}

.wedges {
  inset: 40px;
}

.rim {
  inset: -60px;
}

.spotlight {
  top: 0;
  left: -600px;
  width: 1200px;
}

.flapper {
  top: -74px;
  left: -30px;
  width: 60px;
  height: 112px;
  transform-origin: 30px 30px;
}
</style>
