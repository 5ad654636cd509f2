import { ref, watch, type Ref } from 'vue'
import { useStage } from '../state/context'

const COUNT_MS = 700

export function useCountUp(amount: () => number, lengthMs = COUNT_MS): Readonly<Ref<number>> {
  const { instant } = useStage()
  const shown = ref(amount())

  watch([amount, instant], ([target, atOnce], _previous, onCleanup) => {
    if (atOnce || shown.value === target) {
      shown.value = target
      return
    }
    const from = shown.value
    const startedAt = performance.now()
    const count = (now: number) => {
      const left = Math.max(0, 1 - Math.max(0, now - startedAt) / lengthMs)
      shown.value = target - (target - from) * left ** 2
      if (left > 0) frame = requestAnimationFrame(count)
    }
    let frame = requestAnimationFrame(count)
    onCleanup(() => cancelAnimationFrame(frame))
  })

  return shown
}
