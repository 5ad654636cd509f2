import { startsOnStage, type MemberId } from '@shared/teams'
import type { SeatId } from '@shared/vocabulary'
import { lineupOf, queueOf, type Lineup } from './lineup'

/** What a team show holds beyond its seats. */
export interface Teams {
  /** Everyone who has been a member, by id, since the log still names those who left. */
  names: string[]
  /** By seat id, for every seat that there has been. */
  lineups: Lineup[]
  /** On the stage, whoever the judge was last opened for. */
  answerer: { seatId: SeatId; memberId: MemberId } | null
}

export type TeamEvent =
  /** `memberId` is whoever lost the turn, was moved, came or left. */
  | {
      type: 'lineup-changed'
      seatId: SeatId
      memberId: MemberId
      lineup: Lineup
      cause: 'rotation' | 'move' | 'arrival' | 'departure'
    }
  | { type: 'member-named'; memberId: MemberId; name: string }
  | { type: 'member-answered'; seatId: SeatId; memberId: MemberId }

export function teamsFrom(members: string[][]): Teams {
  let made = 0
  const ids = members.map((team) => team.map(() => made++))
  return { names: members.flat(), lineups: ids.map((team) => lineupOf(team, startsOnStage(members))), answerer: null }
}

export function recordTeamEvent(teams: Teams | undefined, event: TeamEvent): void {
  if (!teams) throw new Error('An event names a team in a show that has none.')
  if (event.type === 'lineup-changed') teams.lineups[event.seatId] = event.lineup
  else if (event.type === 'member-named') teams.names[event.memberId] = event.name
  else teams.answerer = { seatId: event.seatId, memberId: event.memberId }
}

export function memberName({ names }: Teams, id: MemberId): string {
  return names[id] ?? 'A member'
}

/** Each team's present members, in order of play. */
export function rosterOf(teams: Teams): string[][] {
  return teams.lineups.map((lineup) => queueOf(lineup).map((id) => memberName(teams, id)))
}
