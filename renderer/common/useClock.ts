import type { Countdown } from '@shared/board-parts'
import { readonly, ref, watch, type Ref } from 'vue'

const TICK_MS = 100

/** The milliseconds left on a clock, counted down from the moment that it arrived; 0 without a clock. */
export function useClock(clock: () => Countdown | null): Readonly<Ref<number>> {
  const leftMs = ref(0)

  watch(
    clock,
    (current, _previous, onCleanup) => {
      leftMs.value = Math.max(0, current?.leftMs ?? 0)
      if (!current?.running || leftMs.value === 0) return

      const deadline = performance.now() + current.leftMs
      // Ticks fall on round tenths of the time left, so that a display of seconds changes evenly.
      const schedule = () => setTimeout(tick, Math.ceil(leftMs.value % TICK_MS) || TICK_MS)
      const tick = () => {
        leftMs.value = Math.max(0, deadline - performance.now())
        if (leftMs.value > 0) timer = schedule()
      }
      let timer = schedule()
      onCleanup(() => clearTimeout(timer))
    },
    { immediate: true },
  )

  return readonly(leftMs)
}
