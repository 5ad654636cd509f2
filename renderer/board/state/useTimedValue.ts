import { onScopeDispose, shallowRef } from 'vue'

/** A value that goes back to null after a set time. */
export function useTimedValue<Value>() {
  const current = shallowRef<Value | null>(null)
  let timer: ReturnType<typeof setTimeout> | undefined

  function clear() {
    clearTimeout(timer)
    current.value = null
  }

  /** `next` runs only if the value lasts its whole time. */
  function show(value: Value, lengthMs: number, next?: () => void) {
    clearTimeout(timer)
    current.value = value
    timer = setTimeout(() => {
      current.value = null
      next?.()
    }, lengthMs)
  }

  onScopeDispose(clear)
  return { current, show, clear }
}
