import type { SeatId } from '@shared/vocabulary'
import { queueOf, rotated } from '../teams/lineup'
import { Stage } from '../teams/stage'
import { findSeat } from './seats'
import { hasStage } from './state'
import type { Step } from './step'

// The show's rules call these for every seat. For a single contestant they do nothing.

/** For the team that is losing the turn, unless that is because it has left. */
export function rotate(step: Step, seatId: SeatId): void {
  const lineup = findSeat(step.show, seatId) && step.show.teams?.lineups[seatId]
  const [memberId, next] = lineup ? queueOf(lineup) : []
  if (!lineup || memberId === undefined || next === undefined) return
  step.emit({ type: 'lineup-changed', seatId, memberId, lineup: rotated(lineup), cause: 'rotation' })
}

/** `row` is the place on the stage whose buzzer was pressed. Without one, whoever is up answers. */
export function noteAnswerer(step: Step, seatId: SeatId, row?: number): void {
  const { teams } = step.show
  if (!teams || !hasStage(step.show)) return
  step.emit({ type: 'member-answered', seatId, memberId: new Stage(teams.lineups).atBuzzer(seatId, row) })
}
