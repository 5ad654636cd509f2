import { onScopeDispose, ref, type Ref } from 'vue'

export function useReducedMotion(): Readonly<Ref<boolean>> {
  const query = matchMedia('(prefers-reduced-motion: reduce)')
  const reduced = ref(query.matches)
  const update = () => (reduced.value = query.matches)

  query.addEventListener('change', update)
  onScopeDispose(() => query.removeEventListener('change', update))
  return reduced
}
