<script setup lang="ts">
import type { ClockView, WheelView } from '@shared/board-view'
import type { Currency } from '@shared/money'
import { computed, useTemplateRef } from 'vue'
import { sector } from './shapes'
import { restAngle } from './spin'
import { useSpin } from './useSpin'
import type { Wedge } from './wedge-design'
import WheelDisc from './WheelDisc.vue'
import WheelRim from './WheelRim.vue'

const props = defineProps<{
  wheel: WheelView<Wedge>
  clock: ClockView | null
  currency: Currency
  /** The wheel does not turn during a spin. */
  still: boolean
  /** Turns at a lower frame rate, to leave more time for drawing the projector's wheel. */
  coarse?: boolean
  /** Highlights the wedge under the flapper. */
  spotlit: boolean
}>()

useSpin(useTemplateRef('disc'), useTemplateRef('flapper'), props)

const angle = computed(() => restAngle(props.wheel.spinningFrom ?? props.wheel.stop, props.wheel.wedges.length))

const spotlight = computed(() => {
  const { wedges, stop } = props.wheel
  const third = 120 / wedges.length
  if (wedges[stop.position]?.kind === 'million') return { from: -third / 2, to: third / 2 }
  return { from: -(stop.third + 0.5) * third, to: (2.5 - stop.third) * third }
})
</script>

<template>
  <div class="game-wheel" aria-hidden="true">
    <WheelRim class="rim" />
    <div class="well">
      <div ref="disc" class="disc" data-wheel-disc :style="{ transform: `rotate(${angle}deg)` }">
        <WheelDisc :wedges="wheel.wedges" :currency="currency" />
      </div>
    </div>
    <svg v-if="spotlit" class="spotlight" viewBox="-600 -600 1200 1200">
      <path :d="sector(spotlight.to, spotlight.from + 360)" fill="#02030c" fill-opacity="0.62" />
      <path :d="sector(spotlight.from, spotlight.to)" fill="none" stroke="#fff" stroke-width="6" />
    </svg>
    <div class="hub">
      <slot />
    </div>
    <div ref="flapper" class="flapper">
      <svg viewBox="-36 -36 72 124" stroke-linejoin="round">
        <path d="M0 74-32-4l12-22h40L32-4z" fill="#15121c" stroke="#15121c" stroke-width="12" />
        <path d="M0 74-32-4l12-22h40L32-4z" fill="#ff2a3d" stroke="#fff" stroke-width="5" />
        <path d="M0 66V-23h18L29-4z" fill="#b80f28" />
        <circle r="10" fill="var(--metal-high)" stroke="var(--metal-low)" stroke-width="3" />
      </svg>
    </div>
  </div>
</template>

<style scoped>
.game-wheel {
  position: relative;
  width: 1200px;
  height: 1200px;
}

.game-wheel > * {
  position: absolute;
}

svg {
  display: block;
  overflow: visible;
}

.rim {
  inset: -100px;
}

/* Without this, each frame would redraw everything under the corners of the disc's square box. */
.well {
  inset: 0;
  overflow: clip;
}

.disc {
  position: relative;
  width: 100%;
  height: 100%;
  contain: strict;
}

/* They keep their layers between spins. `will-change: transform` would draw them at full size even on a small stage. */
.disc,
.hub,
.flapper {
  will-change: opacity;
}

.spotlight {
  inset: 0;
  animation: dim 200ms backwards;
}

.hub {
  inset: 422px;
  display: grid;
  place-items: center;
  border: 14px solid transparent;
  border-radius: 50%;
  background:
    radial-gradient(circle at 50% 25%, var(--panel-high), var(--panel-low) 75%) padding-box,
    var(--metal) border-box;
}

.flapper {
  top: -78px;
  left: 564px;
  width: 72px;
  height: 124px;
  transform-origin: 36px 36px;
}

@keyframes dim {
  from {
    opacity: 0;
  }
}
</style>
