import type { SeatId } from '@shared/vocabulary'
import { nextSeat } from '../../core/seats'
import { inPhase, isRoundRunning, playOf, type Show } from '../../core/state'
import type { Ruling, Step } from '../../core/step'
import { rotate } from '../../core/team-turns'
import { giveTurn, whyNotTheirTurn } from '../../core/turns'

function moveTurn(step: Step, seatId: SeatId, keepSpin: boolean): void {
  const { show } = step
  if (!keepSpin && isRoundRunning(show)) return giveTurn(step, seatId)
  step.emit({ type: 'turn-moved', seatId })
  if (inPhase(show, 'loaded')) step.emit({ type: 'starter-changed', seatId })
}

/** A contestant's spin is lost with their turn, but the Final Spin is the host's. */
export function passOn(step: Step): void {
  const { turn, finalSpin } = playOf(step.show, 'round')
  rotate(step, turn)
  moveTurn(step, nextSeat(step.show, turn), finalSpin !== null && inPhase(step.show, 'spinning'))
}

/** A spin already made goes with the turn: it was the right contestant who spun. */
export function setTurn(show: Show, seatId: SeatId): Ruling {
  return whyNotTheirTurn(show, seatId) ?? ((step) => moveTurn(step, seatId, inPhase(show, 'spinning', 'landed')))
}
