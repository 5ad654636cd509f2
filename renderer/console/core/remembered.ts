import { getCurrentScope, onScopeDispose, ref, watch, type Ref } from 'vue'

/** A browser may block storage. This then returns undefined, and a value lasts only as long as the page. */
export function tryStorage<Result>(use: () => Result): Result | undefined {
  try {
    return use()
  } catch {
    return undefined
  }
}

/** A ref that survives a reload or a crash of the page. One made in a component is forgotten when that unmounts. */
export function remembered<Value>(name: string, initial: Value): Ref<Value> {
  const key = `wheelhouse ${name}`
  const stored = tryStorage(() => JSON.parse(sessionStorage.getItem(key) ?? 'null') as Value | null)
  const value = ref(stored ?? initial) as Ref<Value>
  const save = () => tryStorage(() => sessionStorage.setItem(key, JSON.stringify(value.value ?? null)))
  watch(value, save, { deep: true, flush: 'sync' })
  if (getCurrentScope()) onScopeDispose(() => tryStorage(() => sessionStorage.removeItem(key)))
  return value
}
