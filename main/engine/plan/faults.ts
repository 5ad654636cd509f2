import type { Finding, Plan } from '@shared/plan'
import { hasPuzzle, type Segment } from '@shared/show-parts'
import { stop } from '../core/findings'
import { SEGMENTS } from '../segments/kinds'

export function rundownFaults(segments: Segment[]): { index: number; cause: string }[] {
  return segments.flatMap((segment, index) => {
    const earlier = segments.slice(0, index)
    const causes = [
      (segment.kind === 'title') !== (index === 0) && 'a rundown begins with its only title card',
      (segment.kind === 'finale') !== (index === segments.length - 1) && 'a rundown ends with its only finale',
      earlier.some(({ id }) => id === segment.id) && `the id "${segment.id}" is used twice`,
      ...(SEGMENTS[segment.kind].tossUpsNeeded?.(segment) ?? []).map(
        (name) =>
          !earlier.some(({ id, kind }) => id === name && kind === 'toss-up') && `"${name}" is no earlier toss-up`,
      ),
    ]
    return causes.filter((cause) => cause !== false).map((cause) => ({ index, cause }))
  })
}

function checkRundown({ rundown }: Plan): Finding[] {
  if (!rundown.some(hasPuzzle)) return [stop('rundown', 'The rundown has nothing to play. Add a toss-up or a round.')]
  return rundownFaults(rundown).map(({ index, cause }) =>
    stop('rundown', `${rundown[index]?.name}: ${cause}.`, rundown[index]?.id),
  )
}

/** Whatever would fail in a plan, whichever puzzles it is played with. */
export function planFaults(plan: Plan): Finding[] {
  return [...checkRundown(plan), ...Object.values(SEGMENTS).flatMap((kind) => kind.faults?.(plan) ?? [])]
}
