import type { Segment } from '@shared/show-parts'
import { tally } from '@shared/tally'
import { listOf } from '../core/wording'
import { SEGMENTS } from '../segments/kinds'

const USUAL_SEATS = 3

export function minutesOf(rundown: Segment[], seats = USUAL_SEATS): number {
  return Math.round(rundown.reduce((sum, segment) => sum + SEGMENTS[segment.kind].minutes(segment, seats), 0))
}

export function contentsOf(rundown: Segment[]): string {
  const parts = Object.entries(SEGMENTS).flatMap(([kind, { noun }]) => {
    const count = rundown.filter((segment) => segment.kind === kind).length
    return noun && count > 0 ? tally(count, noun) : []
  })
  return listOf(parts) || 'Nothing to play yet'
}
