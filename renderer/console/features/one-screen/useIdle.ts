import { onScopeDispose, ref, watch, type Ref } from 'vue'
import { listen } from '../../core/listen'

const IDLE_MS = 6000

/** True once the host has done nothing for a while. A change in `news` counts as something. */
export function useIdle(news: () => unknown): Readonly<Ref<boolean>> {
  const isIdle = ref(false)
  let timer: number | undefined
  function wake(): void {
    isIdle.value = false
    clearTimeout(timer)
    timer = window.setTimeout(() => (isIdle.value = true), IDLE_MS)
  }
  for (const type of ['pointermove', 'pointerdown', 'keyup'] as const) listen(type, wake)
  watch(news, (now) => now && wake())
  wake()
  onScopeDispose(() => clearTimeout(timer))
  return isIdle
}
