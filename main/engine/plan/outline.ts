import type { Segment } from '@shared/show-parts'
import { tally } from '@shared/tally'
import { listOf } from '../core/wording'
import { SEGMENTS } from '../segments/kinds'

export function minutesOf(rundown: Segment[]): number {
  return Math.round(rundown.reduce((sum, { kind }) => sum + SEGMENTS[kind].minutes, 0))
}

export function contentsOf(rundown: Segment[]): string {
  const parts = Object.entries(SEGMENTS).flatMap(([kind, { noun }]) => {
    const count = rundown.filter((segment) => segment.kind === kind).length
    return noun && count > 0 ? tally(count, noun) : []
  })
  return listOf(parts) || 'Nothing to play yet'
}
