import type { Query } from '@shared/workshop-commands'
import type { Answers } from '@shared/workshop-view'
import { shallowRef, watch, type ShallowRef } from 'vue'
import { useConsole } from './store'

/** Asks again whenever the query or the library changes. The last answer is kept until the next arrives. */
export function useAnswer<Type extends Query['type']>(
  query: () => (Query & { type: Type }) | null,
): ShallowRef<Answers[Type] | null> {
  const store = useConsole()
  const answer = shallowRef(null) as ShallowRef<Answers[Type] | null>
  watch(
    [() => JSON.stringify(query()), () => store.view.workshop?.revision],
    async ([json], _before, onCleanup) => {
      let isCurrent = true
      onCleanup(() => (isCurrent = false))
      const asked = JSON.parse(json) as (Query & { type: Type }) | null
      const result = asked && (await window.desk.ask<Type>(asked))
      if (isCurrent) answer.value = result
    },
    { immediate: true },
  )
  return answer
}
