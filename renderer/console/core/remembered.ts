import { getCurrentScope, onScopeDispose, ref, watch, type Ref } from 'vue'

/** A browser may refuse storage. The value then lasts as long as the page. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage)
  } catch {
    return undefined
  }
}

/** A ref that survives a reload or a crash of the page. One made in a component is forgotten when that unmounts. */
export function remembered<Value>(name: string, initial: Value): Ref<Value> {
  const key = `wheelhouse ${name}`
  const stored = withStorage((storage) => JSON.parse(storage.getItem(key) ?? 'null') as Value | null)
  const value = ref(stored ?? initial) as Ref<Value>
  const save = () => withStorage((storage) => storage.setItem(key, JSON.stringify(value.value ?? null)))
  watch(value, save, { deep: true, flush: 'sync' })
  if (getCurrentScope()) onScopeDispose(() => withStorage((storage) => storage.removeItem(key)))
  return value
}
