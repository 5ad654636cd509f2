<script setup lang="ts">
import type { ClockView } from '@shared/board-view'
import { computed } from 'vue'
import { useClock } from '../../common/useClock'
import ClockDial from '../parts/ClockDial.vue'
import ColourFlood from '../parts/ColourFlood.vue'
import { URGENT_SECONDS } from '../state/clocks'

const props = defineProps<{ clock: ClockView }>()

const leftMs = useClock(() => props.clock)
const seconds = computed(() => Math.ceil(leftMs.value / 1000))
const pulses = computed(() => props.clock.running && seconds.value > 0 && seconds.value <= URGENT_SECONDS)
</script>

<template>
  <ColourFlood v-if="pulses" :key="seconds" colour="var(--alarm)" :strength="0.4" motion="pulse" />
  <ClockDial class="bonus-dial" :clock="clock" />
</template>

<style scoped>
.bonus-dial {
  position: absolute;
  right: var(--safe-x);
  bottom: var(--safe-y);
  width: 372px;
  height: 372px;
}
</style>
