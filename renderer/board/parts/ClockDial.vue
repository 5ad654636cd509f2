<script setup lang="ts">
import type { Countdown } from '@shared/board-parts'
import type { ClockView } from '@shared/board-view'
import { computed } from 'vue'
import { useClock } from '../../common/useClock'
import { minutesAndSeconds, URGENT_SECONDS } from '../state/clocks'
import { useStage } from '../state/context'

const props = defineProps<{ clock: Countdown & Partial<ClockView> }>()

const { still } = useStage()
const leftMs = useClock(() => props.clock)
const seconds = computed(() => Math.ceil(leftMs.value / 1000))
const inMinutes = computed(() => props.clock.name === 'break' || props.clock.lengthMs > 99_000)
const reading = computed(() => (inMinutes.value ? minutesAndSeconds(seconds.value) : String(seconds.value)))
// A long clock moves only once a second, to save drawing during a break.
const share = computed(() => {
  const shownMs = inMinutes.value || still.value ? seconds.value * 1000 : leftMs.value
  return Math.min(1, shownMs / Math.max(1, props.clock.lengthMs))
})
</script>

<template>
  <div class="clock-dial" :class="{ urgent: seconds <= URGENT_SECONDS }" role="timer">
    <svg viewBox="-100 -100 200 200" fill="none">
      <circle r="97" fill="var(--panel-low)" stroke="var(--metal-mid)" stroke-width="5" />
      <circle r="83" stroke="#ffffff24" stroke-width="14" />
      <circle class="arc" r="83" pathLength="1" :stroke-dasharray="`${share} 1`" transform="rotate(-90)" />
      <text
        :font-size="Math.min(104, 178 / reading.length + (inMinutes ? 8 : 0))"
        dy="0.35em"
        fill="var(--ink)"
        text-anchor="middle"
        v-text="reading"
      />
    </svg>
  </div>
</template>

<style scoped>
:where(.clock-dial) {
  width: 168px;
  height: 168px;
  border-radius: 50%;
  font-variant-numeric: tabular-nums;
  font-weight: 900;
  will-change: opacity;
}

svg {
  display: block;
}

.arc {
  stroke: var(--accent);
  stroke-width: 14;
}

.urgent .arc {
  stroke: var(--alarm);
}
</style>
