import type { SeatId } from '@shared/vocabulary'
import { hasHelp } from '../../core/helps'
import type { Input } from '../../core/input'
import { closeJudge, openJudge } from '../../core/judge'
import { NOT_NOW, refuse } from '../../core/refusals'
import { seatOf } from '../../core/seats'
import { inPhase, isTieBreak, playOf, segmentOf, type Phase, type Show } from '../../core/state'
import type { Ruling, Step } from '../../core/step'
import { turnAllTiles } from '../../core/tiles'
import { hiddenCells } from '../../puzzle/puzzle'

const TILE_MS = 1000

const LAST_CALL_MS = 3000
const HEAD_START_MS = 2000

/** Those who may still buzz. */
export function contenders(show: Show): SeatId[] {
  const { tied, lockedOut } = playOf(show, 'toss-up')
  return show.seats.map(({ id }) => id).filter((id) => (tied?.includes(id) ?? true) && !lockedOut.includes(id))
}

/** Waits for the next tile, or for a last buzz when none is left. */
export function startTossUpClock(step: Step): void {
  if (hiddenCells(playOf(step.show).puzzle).length > 0) step.startClock('tile', TILE_MS)
  else step.startClock('last-call', LAST_CALL_MS)
}

export function startTiles(show: Show): Ruling {
  if (!inPhase(show, 'toss-up-ready')) return NOT_NOW
  return (step) => {
    step.enter({ name: 'toss-up-running' })
    startTossUpClock(step)
  }
}

export function loseTossUp(step: Step): void {
  step.emit({ type: 'toss-up-lost' })
  step.enter({ name: 'toss-up-unwon' })
}

export function winTossUp(step: Step, seatId: SeatId): void {
  const { value, tied } = playOf(step.show, 'toss-up')
  const segment = segmentOf(step.show)
  turnAllTiles(step)
  step.emit({ type: 'solved', seatId, amount: value })
  step.emit({ type: tied ? 'tie-broken' : 'toss-up-won', seatId })
  step.pay(seatId, 'total', value, 'toss-up')
  if (segment.kind === 'toss-up' && segment.sweep?.with.every((id) => step.show.tossUpWinners[id] === seatId)) {
    step.pay(seatId, 'total', segment.sweep.bonus, 'sweep')
  }
  step.enter({ name: 'settled', winner: seatId })
}

/** While anyone with a head start may still buzz, the others' buzzers arm later. */
function isHeldBack(show: Show, seatId: SeatId): boolean {
  const ahead = contenders(show).filter((id) => hasHelp(seatOf(show, id), 'head-start'))
  return ahead.length > 0 && !ahead.includes(seatId) && playOf(show, 'toss-up').ranMs < HEAD_START_MS
}

/** A buzzer counts only while the tiles run. The host can still buzz for an answer that was given in time. */
export function buzz(show: Show, { type, seatId, row }: Input & { type: 'buzz' | 'buzzer' }): Ruling {
  if (!inPhase(show, 'toss-up-running') && !(type === 'buzz' && inPhase(show, 'toss-up-unwon'))) return NOT_NOW
  if (!contenders(show).includes(seatId)) return refuse('locked-out')
  if (type === 'buzzer' && isHeldBack(show, seatId)) return refuse('head-start')

  return (step) => {
    step.emit({ type: 'buzzed', seatId })
    openJudge(step, seatId, row, show.setup.rules.answerSeconds)
  }
}

export function lockOut(step: Step, seatId: SeatId, back: Phase): void {
  const cost = isTieBreak(step.show) ? 0 : step.show.setup.rules.wrongAnswerCost
  step.emit({ type: 'locked-out', seatId })
  step.pay(seatId, 'total', -Math.min(cost, seatOf(step.show, seatId).total), 'penalty')
  if (contenders(step.show).length === 0) loseTossUp(step)
  else closeJudge(step, back)
}

export function carryOnWithout(step: Step, leaver: SeatId): void {
  const { phase } = step.show
  if (phase.name === 'judging' && phase.seatId === leaver) closeJudge(step, phase.back)
  if (inPhase(step.show, 'toss-up-running') && contenders(step.show).length === 0) loseTossUp(step)
}
