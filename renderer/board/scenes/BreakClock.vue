<script setup lang="ts">
import type { ClockView } from '@shared/board-view'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'
import { useClock } from '../../common/useClock'
import { minutesAndSeconds } from '../state/clocks'

const props = defineProps<{ clock: ClockView }>()
const t = useTranslator()

const leftMs = useClock(() => props.clock)
const seconds = computed(() => Math.ceil(leftMs.value / 1000))
const reading = computed(() => minutesAndSeconds(seconds.value))
</script>

<template>
  <div class="break-clock">
    <FitText class="label" :text="t('board.back-in')" :size="48" wrap />
    <FitText class="reading" role="timer" :text="reading" :size="140" tabular />
  </div>
</template>

<style scoped>
.break-clock {
  display: grid;
  grid-template-columns: 260px 490px;
  gap: 24px;
  filter: var(--keyline);
}

.label {
  --align: right;

  text-transform: uppercase;
}

.reading {
  border-inline: 44px solid transparent;
  background: linear-gradient(var(--metal-high), var(--accent) 40%, var(--metal-mid)) border-box;
  color: var(--accent-ink);
  font-weight: 900;
  line-height: 1;
  clip-path: polygon(28px 0, 100% 0, calc(100% - 28px) 100%, 0 100%);
}
</style>
