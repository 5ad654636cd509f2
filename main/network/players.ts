import type { Podium } from '@shared/board-view'
import type { ShowCommand } from '@shared/commands'
import { buzzerAt, membersOf, type MemberView } from '@shared/teams'
import type { Place } from '@shared/vocabulary'
import type { Show } from '../engine/core/state'
import { podiumOf } from '../engine/views/podiums'

/** Someone who can hold a phone: a contestant, or a member of a team. */
export interface Player {
  id: number
  name: string
  podium: Podium
  member: MemberView | null
  /** The buzzer that they stand at. Null on the bench. */
  place: Place | null
}

export function playersOf(show: Show): Player[] {
  return show.seats.flatMap((seat): Player[] => {
    const podium = podiumOf(show, seat)
    const { id, name, place, team } = podium
    if (!team) return [{ id, name, podium, member: null, place }]
    return membersOf(team).map((member) => {
      const row = team.stage.indexOf(member)
      return { id: member.id, name: member.name, podium, member, place: row === -1 ? null : buzzerAt(id, row) }
    })
  })
}

/** The step that brings a newcomer into a show, and what it means. A member joins the smaller team. */
export function joining(name: string, players: Player[]): { command: ShowCommand; effect: string } {
  const sizeOf = ({ team }: Podium): number => (team ? membersOf(team).length : 0)
  const [smaller] = players.map(({ podium }) => podium).sort((a, b) => sizeOf(a) - sizeOf(b))
  return smaller?.team
    ? { command: { type: 'add-member', seatId: smaller.id, name }, effect: `They would join ${smaller.name}.` }
    : { command: { type: 'add-seat', name }, effect: 'They would join as a new contestant.' }
}
