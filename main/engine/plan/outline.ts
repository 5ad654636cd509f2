import type { Segment } from '@shared/show-parts'
import { tally } from '@shared/tally'
import { listOf } from '../core/wording'

/** A guess at an unhurried host. */
const MINUTES: Record<Segment['kind'], number> = {
  title: 0.5,
  'toss-up': 1,
  interviews: 3,
  round: 5.5,
  break: 4,
  bonus: 2.5,
  finale: 0.5,
}

const PLAYED_KINDS = [
  ['toss-up', 'toss-up'],
  ['round', 'round'],
  ['bonus', 'bonus round'],
] as const

export function minutesOf(rundown: Segment[]): number {
  return Math.round(rundown.reduce((sum, { kind }) => sum + MINUTES[kind], 0))
}

export function contentsOf(rundown: Segment[]): string {
  const parts = PLAYED_KINDS.flatMap(([kind, noun]) => {
    const count = rundown.filter((segment) => segment.kind === kind).length
    return count > 0 ? tally(count, noun) : []
  })
  return listOf(parts) || 'Nothing to play yet'
}
