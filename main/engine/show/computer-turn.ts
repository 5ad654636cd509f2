import { findSeat } from '../core/seats'
import { inPhase, type Seat, type Show } from '../core/state'
import { phaseRulesOf } from '../segments/phases'

/** The computer contestant that the show is waiting for, if it is waiting for one. */
export function computerToMove(show: Show): Seat | undefined {
  const { phase, play } = show
  const isPlayersMove =
    phaseRulesOf(show).turnClock || inPhase(show, 'final-solve', 'bonus-category', 'bonus-wheel', 'bonus-picking')
  const seat = findSeat(
    show,
    phase.name === 'judging' ? phase.seatId : isPlayersMove && play && 'turn' in play ? play.turn : null,
  )
  return seat?.computer ? seat : undefined
}
