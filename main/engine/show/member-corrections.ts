import { isSameName } from '@shared/names'
import { MAX_MEMBERS, STAGE_ROWS, type MemberId } from '@shared/teams'
import type { SeatId } from '@shared/vocabulary'
import { refuse } from '../core/refusals'
import { findSeat } from '../core/seats'
import { hasStage, type Show } from '../core/state'
import type { Ruling } from '../core/step'
import { Vector } from '../grid/vector'
import { queueOf, withLatecomer, withMemberAt, withMemberInTurn, withoutMember, type Lineup } from '../teams/lineup'
import { Stage } from '../teams/stage'
import { memberName, type Teams } from '../teams/teams'

interface Team {
  teams: Teams
  seatId: SeatId
  lineup: Lineup
}

function forTeam(show: Show, seatId: SeatId, rule: (team: Team) => Ruling): Ruling {
  const { teams } = show
  if (!teams) return refuse('no-teams')
  const lineup = teams.lineups[seatId]
  return lineup && findSeat(show, seatId) ? rule({ teams, seatId, lineup }) : refuse('no-such-choice')
}

function forTeamOf(show: Show, memberId: MemberId, rule: (team: Team) => Ruling): Ruling {
  return forTeam(show, show.teams?.lineups.findIndex((lineup) => queueOf(lineup).includes(memberId)) ?? -1, rule)
}

function isNameTaken({ teams, lineup }: Team, name: string, except?: MemberId): boolean {
  return queueOf(lineup).some((id) => id !== except && isSameName(memberName(teams, id), name))
}

function moving({ seatId }: Team, memberId: MemberId, lineup: Lineup): Ruling {
  return (step) => step.emit({ type: 'lineup-changed', seatId, memberId, lineup, cause: 'move' })
}

/** Swaps with the teammate there, or takes an empty place. */
function placeOnStage(team: Team, memberId: MemberId, place: Vector): Ruling {
  const stage = new Stage(team.teams.lineups)
  if (!stage.grid.inBounds(place)) return refuse('off-stage')
  if (place.x !== team.seatId) return refuse('other-side')
  if (stage.memberAt(place) === memberId) return refuse('already-there')
  return moving(team, memberId, withMemberAt(team.lineup, memberId, place.y))
}

function placeInTurn(team: Team, memberId: MemberId, place: Vector): Ruling {
  const there = queueOf(team.lineup)[place.y]
  if (place.x !== team.seatId) return refuse('other-side')
  if (there === undefined) return refuse('end-of-line')
  if (there === memberId) return refuse('already-there')
  return moving(team, memberId, withMemberInTurn(team.lineup, memberId, place.y))
}

/** With no stage, a row is a position in the team's order of play. */
export function placeMember(show: Show, memberId: MemberId, place: Vector): Ruling {
  return forTeamOf(show, memberId, (team) => (hasStage(show) ? placeOnStage : placeInTurn)(team, memberId, place))
}

/** Moving up from the bench puts a member in the bottom place on the stage. */
export function moveMember(show: Show, memberId: MemberId, direction: 'up' | 'down'): Ruling {
  return forTeamOf(show, memberId, ({ teams, seatId, lineup }) => {
    const from = hasStage(show)
      ? (new Stage(teams.lineups).placeOf(memberId) ?? new Vector(seatId, STAGE_ROWS.length))
      : new Vector(seatId, queueOf(lineup).indexOf(memberId))
    return placeMember(show, memberId, from.plus({ y: direction === 'up' ? -1 : 1 }))
  })
}

export function addMember(show: Show, seatId: SeatId, name: string): Ruling {
  return forTeam(show, seatId, (team) => {
    if (queueOf(team.lineup).length >= MAX_MEMBERS) return refuse('too-many-members')
    if (isNameTaken(team, name)) return refuse('member-name-taken')
    const memberId = team.teams.names.length
    const lineup = withLatecomer(team.lineup, memberId)

    return (step) => {
      step.emit({ type: 'member-named', memberId, name })
      step.emit({ type: 'lineup-changed', seatId, memberId, lineup, cause: 'arrival' })
    }
  })
}

export function renameMember(show: Show, memberId: MemberId, name: string): Ruling {
  return forTeamOf(show, memberId, (team) => {
    if (name === memberName(team.teams, memberId)) return refuse('nothing-changed')
    if (isNameTaken(team, name, memberId)) return refuse('member-name-taken')
    return (step) => step.emit({ type: 'member-named', memberId, name })
  })
}

export function removeMember(show: Show, memberId: MemberId): Ruling {
  return forTeamOf(show, memberId, ({ seatId, lineup }) => {
    if (hasStage(show) && queueOf(lineup).length === 1) return refuse('last-member')
    const rest = withoutMember(lineup, memberId)
    return (step) => step.emit({ type: 'lineup-changed', seatId, memberId, lineup: rest, cause: 'departure' })
  })
}
