<script setup lang="ts">
import type { Currency } from '@shared/money'
import { computed, useId } from 'vue'
import MillionWedge from './MillionWedge.vue'
import { DISC_RADIUS, PEG_RADIUS, polar, sector } from './shapes'
import { PEGS_PER_WEDGE } from './spin'
import type { Wedge } from './wedge-design'
import WedgeArt from './WedgeArt.vue'

const props = defineProps<{ wedges: Wedge[]; currency: Currency }>()

const id = useId()
const span = computed(() => 360 / props.wedges.length)
const pegs = computed(() =>
  Array.from({ length: props.wedges.length * PEGS_PER_WEDGE }, (_, peg) =>
    polar((peg * span.value) / PEGS_PER_WEDGE, PEG_RADIUS),
  ),
)
</script>

<template>
  <svg :viewBox="`${-DISC_RADIUS} ${-DISC_RADIUS} ${DISC_RADIUS * 2} ${DISC_RADIUS * 2}`">
    <defs>
      <!-- The shading is the same all the way round, so it can turn with the disc. -->
      <radialGradient :id="`${id}-shade`">
        <stop offset="0.28" stop-opacity="0.55" />
        <stop offset="0.4" stop-opacity="0.14" />
        <stop offset="0.62" stop-opacity="0" />
        <stop offset="0.94" stop-opacity="0" />
        <stop offset="1" stop-opacity="0.5" />
      </radialGradient>
      <radialGradient :id="`${id}-peg`" cy="0.35">
        <stop offset="0.2" stop-color="#fff" />
        <stop offset="1" stop-color="#77829a" />
      </radialGradient>
    </defs>
    <g v-for="(wedge, position) in wedges" :key="position" data-wedge :transform="`rotate(${(position + 0.5) * span})`">
      <MillionWedge v-if="wedge.kind === 'million'" :span="span" />
      <WedgeArt v-else :wedge="wedge" :position="position" :span="span" :currency="currency" />
      <path :d="sector(-span / 2, span / 2)" fill="none" stroke="#15121c" stroke-width="3" />
    </g>
    <circle :r="DISC_RADIUS" :fill="`url(#${id}-shade)`" />
    <g data-pegs :fill="`url(#${id}-peg)`" stroke="#15121c" stroke-width="2">
      <circle v-for="(peg, index) in pegs" :key="index" :cx="peg.x" :cy="peg.y" r="8" />
    </g>
  </svg>
</template>
