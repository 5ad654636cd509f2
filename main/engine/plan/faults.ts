import type { Finding, Plan } from '@shared/plan'
import { hasPuzzle, type Segment } from '@shared/show-parts'
import { REWORDABLE, wordingProblem } from '@shared/wording'
import { stop, warning } from '../core/findings'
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

function checkWording({ look }: Plan): Finding[] {
  return Object.entries(look.wording ?? {}).flatMap(([key, text]) => {
    const known = REWORDABLE.find((each) => each === key)
    if (!known) return warning('words', `The words for “${key}” are not used, since there is no such line.`, key)
    const problem = wordingProblem(known, text)
    return problem ? stop('words', `“${text.slice(0, 60)}” cannot be used. ${problem}`, key) : []
  })
}

/** Whatever would fail in a plan, whichever puzzles it is played with. */
export function planFaults(plan: Plan): Finding[] {
  const ofSegments = Object.values(SEGMENTS).flatMap((kind) => kind.faults?.(plan) ?? [])
  return [...checkRundown(plan), ...ofSegments, ...checkWording(plan)]
}
