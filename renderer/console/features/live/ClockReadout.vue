<script setup lang="ts">
import { Timer } from '@lucide/vue'
import { computed } from 'vue'
import { useClock } from '../../../common/useClock'
import { useConsole } from '../../core/store'
import { formatSeconds } from '../../ui/time'

const store = useConsole()
const clock = computed(() => {
  const { clock } = store.view.board
  return clock && clock.name !== 'spin' && clock.name !== 'tile' ? clock : null
})
const leftMs = useClock(() => clock.value)
const seconds = computed(() => Math.ceil(leftMs.value / 1000))
</script>

<template>
  <span v-if="clock" :class="['inline', 'clock', { out: seconds === 0 }]" role="timer" aria-label="Time left">
    <Timer :size="18" />{{ formatSeconds(seconds) }}
  </span>
</template>

<style scoped>
.clock {
  flex: none;
  gap: 4px;
  font-size: 20px;
  font-weight: 700;
  line-height: 1;
}
.out {
  color: var(--bad);
}
</style>
