import type { Podium } from '@shared/board-view'
import type { ShowCommand } from '@shared/commands'
import { areOnStage, buzzerAt, membersOf, teamPlayerId, type MemberView } from '@shared/teams'
import type { Place } from '@shared/vocabulary'
import type { Show } from '../engine/core/state'
import { podiumOf } from '../engine/views/podiums'

/** Whom a phone can play as: a contestant, a member of a team, or a whole team. */
export interface Player {
  id: number
  name: string
  podium: Podium
  member: MemberView | null
  /** The buzzer that they press. Null on the stage's bench. */
  place: Place | null
}

/** A whole team takes any number of phones, and anyone else one. */
export const isWholeTeam = ({ podium, member }: Player): boolean => podium.inTeams === true && !member

function playersAt(podium: Podium): Player[] {
  const { id, name, place, team, inTeams } = podium
  if (!inTeams) return [{ id, name, podium, member: null, place }]
  const buzzerOf = (member: MemberView | undefined): Place | null => {
    if (!areOnStage([podium])) return place
    const row = team?.stage.findIndex((each) => each === member) ?? -1
    return row === -1 ? null : buzzerAt(id, row)
  }
  const members = team ? membersOf(team) : []
  return [
    ...members.map((member) => ({ id: member.id, name: member.name, podium, member, place: buzzerOf(member) })),
    // On the stage, a team's own phone presses for whoever is up.
    { id: teamPlayerId(id), name, podium, member: null, place: buzzerOf(members[0]) },
  ]
}

export function playersOf(show: Show): Player[] {
  return show.seats.flatMap((seat) => (seat.computer ? [] : playersAt(podiumOf(show, seat))))
}

/** The step that brings a newcomer into a show, and what it means. A member joins the smallest team. */
export function joining(name: string, players: Player[]): { command: ShowCommand; effect: string } {
  const sizeOf = ({ team }: Podium): number => (team ? membersOf(team).length : 0)
  const [smallest] = players
    .filter(isWholeTeam)
    .map(({ podium }) => podium)
    .sort((a, b) => sizeOf(a) - sizeOf(b))
  return smallest
    ? { command: { type: 'add-member', seatId: smallest.id, name }, effect: `They would join ${smallest.name}.` }
    : { command: { type: 'add-seat', name }, effect: 'They would join as a new contestant.' }
}
