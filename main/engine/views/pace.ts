import type { PaceView } from '@shared/console-view'
import { hasPuzzle, type Segment } from '@shared/show-parts'
import { nextSegment } from '../core/replay'
import { inPhase, segmentOf, type Show } from '../core/state'
import { SEGMENTS, segmentKindOf } from '../segments/kinds'
import { phaseRulesOf } from '../segments/phases'
import { whyNot } from '../show/decide'

/** The usual pace weighs as much as this much play, so that one quick toss-up does not promise an early night. */
const PRIOR_MS = 5 * 60_000
/** A segment that took less than this share of its time was passed over, and says nothing of the pace. */
const SKIPPED = 0.1
/** However long a puzzle has run, it is taken to need this share of its time still. */
const STILL_NEEDED = 0.2

const usualMs = (segment: Segment, { seats }: Show): number =>
  SEGMENTS[segment.kind].minutes(segment, seats.length) * 60_000

/** How many times as long as usual this show's puzzles have taken. */
function slownessOf(show: Show, spentMs: readonly number[]): number {
  let [spent, usual] = [PRIOR_MS, PRIOR_MS]
  for (const [index, segment] of show.setup.rundown.slice(0, show.segment).entries()) {
    const [took = 0, takes] = [spentMs[index], usualMs(segment, show)]
    if (hasPuzzle(segment) && took > takes * SKIPPED) [spent, usual] = [spent + took, usual + takes]
  }
  return spent / usual
}

function remedyOf(show: Show, leftMs: number, timeFor: (segment: Segment) => number): PaceView['remedy'] {
  const [segment, kind, at] = [segmentOf(show), segmentKindOf(show), nextSegment(show)]
  const shortcut = kind.shortcut?.(show)
  if (shortcut && !whyNot(show, shortcut.command))
    return { label: shortcut.label, command: shortcut.command, savesMs: leftMs * shortcut.saves }
  if (kind.isSpare && inPhase(show, 'loaded'))
    return { label: `Skip ${segment.name}`, command: { type: 'skip' }, savesMs: leftMs }
  const next = show.setup.rundown[at]
  const isAtEnd = phaseRulesOf(show).isFinished?.(show) && !kind.goOn?.(show) && !show.replay
  if (!isAtEnd || !next || !SEGMENTS[next.kind].isSpare) return null
  return { label: `Skip ${next.name}`, command: { type: 'jump', segment: at + 1 }, savesMs: timeFor(next) }
}

/** `spentMs` is the real time that each segment has taken so far. */
export function paceOf(show: Show, spentMs: readonly number[], endTime: number): PaceView {
  const slowness = slownessOf(show, spentMs)
  const timeFor = (segment: Segment) => usualMs(segment, show) * (hasPuzzle(segment) ? slowness : 1)
  const laterMs = show.setup.rundown.slice(show.segment + 1).reduce((sum, segment) => sum + timeFor(segment), 0)
  const wholeMs = timeFor(segmentOf(show))
  const isFinished = phaseRulesOf(show).isFinished?.(show) ?? false
  const leastMs = show.play && !isFinished ? wholeMs * STILL_NEEDED : 0
  const countdownMs = show.play ? undefined : show.clock?.leftMs
  const leftMs =
    show.play && isFinished ? 0 : (countdownMs ?? Math.max(leastMs, wholeMs - (spentMs[show.segment] ?? 0)))
  return { endTime, neededMs: laterMs + leftMs, leastMs: laterMs + leastMs, remedy: remedyOf(show, leftMs, timeFor) }
}
