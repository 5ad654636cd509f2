import type { Refusal } from '@shared/commands'
import type { SeatId } from '@shared/vocabulary'
import { hasHelp } from './helps'
import { NOT_NOW, refuse } from './refusals'
import { current, findSeat, nextSeat } from './seats'
import { inPhase, isTieBreak, isUnsolved, playOf, type Show } from './state'
import type { Step } from './step'
import { rotate } from './team-turns'
import { loseTokens } from './tokens'

export function enterFinalSolve(step: Step): void {
  const seconds = step.show.setup.rules.finalSolveSeconds
  step.enter({ name: 'final-solve' })
  if (seconds !== null) step.startClock('final-solve', seconds * 1000)
}

/** Puts whoever has the turn at the start of it. */
export function beginTurn(step: Step): void {
  const { finalSpin, remaining } = playOf(step.show, 'round')
  if (!finalSpin) step.enter({ name: 'choosing', wildValue: null })
  else if (finalSpin.value === null) step.enter({ name: 'final-wheel' })
  else if (remaining === 'nothing') enterFinalSolve(step)
  else step.enter({ name: 'final-letter' })
}

export function giveTurn(step: Step, seatId: SeatId): void {
  step.emit({ type: 'turn-moved', seatId })
  beginTurn(step)
}

export function passTurn(step: Step): void {
  const { turn } = playOf(step.show, 'round')
  rotate(step, turn)
  giveTurn(step, nextSeat(step.show, turn))
}

export function loseTurn(step: Step): void {
  step.emit({ type: 'lost-turn', seatId: current(step.show).id })
  passTurn(step)
}

export function goBankrupt(step: Step): void {
  if (hasHelp(current(step.show), 'no-bankrupt')) return loseTurn(step)
  const { id, roundMoney } = current(step.show)
  const { bankruptTakesKept } = step.show.setup.rules
  step.emit({ type: 'went-bankrupt', seatId: id, lost: roundMoney })
  step.pay(id, 'roundMoney', -roundMoney, 'bankrupt')
  loseTokens(step, id, 'play', ({ kept, kind }) => !kept || bankruptTakesKept.includes(kind))
  passTurn(step)
}

/** Why the host cannot hand the turn to this contestant, or null. */
export function whyNotTheirTurn(show: Show, seatId: SeatId, isTooLate = inPhase(show, 'judging')): Refusal | null {
  if (isTieBreak(show) || !isUnsolved(show)) return refuse('no-round')
  if (isTooLate) return NOT_NOW
  if (!findSeat(show, seatId)) return refuse('no-such-choice')
  return current(show).id === seatId ? refuse('already-their-turn') : null
}
