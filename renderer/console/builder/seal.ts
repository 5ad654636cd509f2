import type { PuzzleSegment } from '@shared/show-parts'
import { computed } from 'vue'
import { useConsole } from '../store'
import { useAnswer } from '../workshop/useAnswer'
import { useDraft } from './draft'
import { pinsOf } from './edits/rundown'

export type IsSealed = (segment: PuzzleSegment) => boolean

/** Where the library has a sealed pack, a pin stays hidden until the main process has said that it may be seen. */
export function useSeal(): IsSealed {
  const store = useConsole()
  const { planId, plan } = useDraft()
  const isInDoubt = computed(
    () => store.view.workshop?.packs.some(({ sealed }) => sealed) === true && pinsOf(plan.value).some(Boolean),
  )
  const open = useAnswer<'open-pins'>(() => (isInDoubt.value ? { type: 'open-pins', planId } : null))
  return ({ pin }) => pin !== undefined && isInDoubt.value && !open.value?.includes(pin.answer)
}
