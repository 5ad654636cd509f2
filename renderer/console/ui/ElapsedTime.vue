<script setup lang="ts">
import { ref, watch } from 'vue'
import { formatSeconds } from './time'

const props = defineProps<{ elapsedMs: number | null }>()
const seconds = ref(0)

watch(
  () => props.elapsedMs,
  (elapsedMs, _before, onCleanup) => {
    const startedAt = performance.now() - (elapsedMs ?? 0)
    let timer: number | undefined
    const count = (): void => {
      const now = performance.now() - startedAt
      seconds.value = Math.floor(now / 1000)
      if (elapsedMs !== null) timer = window.setTimeout(count, 1005 - (now % 1000))
    }
    count()
    onCleanup(() => clearTimeout(timer))
  },
  { immediate: true },
)
</script>

<template>
  <span class="elapsed" role="timer" aria-label="Elapsed time">{{ formatSeconds(seconds) }}</span>
</template>

<style scoped>
.elapsed {
  flex: none;
  min-width: 44px;
  color: var(--soft);
  font-size: 15px;
  font-weight: 600;
}
</style>
