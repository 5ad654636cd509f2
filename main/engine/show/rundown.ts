import { notNow, refuse } from '../core/refusals'
import { nextSeat } from '../core/seats'
import { inPhase, isUnsolved, playOf, segmentOf, type Show } from '../core/state'
import type { Ruling, Step } from '../core/step'
import { hiddenCells } from '../puzzle/puzzle'
import { loadBonusOrTieBreak, unseal } from './bonus'
import { loadRound, voidRound } from './round-lifecycle'
import { loadTossUp } from './toss-up'

function leaveSegment(step: Step): void {
  const { play, phase } = step.show
  if (play?.kind === 'round' && isUnsolved(step.show)) voidRound(step)
  // A solved bonus round is won, whether or not the host stays to open the envelope.
  if (phase.name === 'bonus-answered' && phase.solved) unseal(step, true)
}

export function enterSegment(step: Step, index: number): void {
  leaveSegment(step)
  step.emit({ type: 'segment-entered', segment: index })
  const segment = segmentOf(step.show)
  if (segment.kind === 'toss-up') loadTossUp(step, segment.value, null)
  else if (segment.kind === 'round') loadRound(step)
  else if (segment.kind === 'bonus') loadBonusOrTieBreak(step)
  else if (segment.kind === 'interviews') step.enter({ name: 'interviews', seatId: nextSeat(step.show, -1) })
  else step.enter({ name: segment.kind })
}

export function jump(show: Show, index: number): Ruling {
  return index < show.setup.rundown.length ? (step) => enterSegment(step, index) : refuse('no-such-choice')
}

export function skip(show: Show): Ruling {
  return inPhase(show, 'finale') ? notNow(show) : jump(show, show.segment + 1)
}

export function endShow(show: Show): Ruling {
  return inPhase(show, 'finale') ? notNow(show) : jump(show, show.setup.rundown.length - 1)
}

/** Moves on from something that is finished. */
export function goOn(show: Show): Ruling {
  const { phase, play } = show
  if (phase.name === 'interviews') {
    const seatId = nextSeat(show, phase.seatId)
    return seatId > phase.seatId ? (step) => step.enter({ name: 'interviews', seatId }) : skip(show)
  }
  const ranOut = phase.name === 'toss-up-unwon' && hiddenCells(playOf(show).puzzle).length === 0
  if (!ranOut && !inPhase(show, 'title', 'break', 'settled', 'bonus-opened')) return notNow(show)
  return play?.kind === 'toss-up' && play.tied ? loadBonusOrTieBreak : skip(show)
}
