import type { Query } from '@shared/workshop-commands'
import type { Answers } from '@shared/workshop-view'
import { ref, shallowRef, watch } from 'vue'
import { useConsole } from './store'

type Paged = Extract<Query, { offset: number }>

const STEP = 40

/**
 * Loads the part of a long list that is in `sight`, and a little on each side. Only one query runs at a time, so that
 * fast scrolling or typing builds no queue in the main process.
 */
export function usePaged<Type extends Paged['type']>(query: () => Omit<Paged & { type: Type }, 'offset' | 'limit'>) {
  const store = useConsole()
  const sight = ref({ first: 0, last: 0 })
  const page = shallowRef<{ offset: number; answer: Answers[Type] } | null>(null)
  let isAsking = false

  function wanted(): string {
    const offset = Math.max(0, Math.floor(sight.value.first / STEP) - 1) * STEP
    const limit = Math.min(500, (Math.ceil(sight.value.last / STEP) + 2) * STEP - offset)
    return JSON.stringify([{ ...query(), offset, limit }, store.view.workshop?.revision])
  }

  async function catchUp(): Promise<void> {
    if (isAsking) return
    isAsking = true
    const json = wanted()
    const [asked] = JSON.parse(json) as [Paged & { type: Type }]
    const answer = await window.desk.ask<Type>(asked).finally(() => (isAsking = false))
    page.value = answer && { offset: asked.offset, answer }
    if (wanted() !== json) await catchUp()
  }

  watch(wanted, catchUp, { immediate: true })
  return { sight, page }
}
