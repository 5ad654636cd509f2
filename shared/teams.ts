import { seatPlace, type Place, type SeatId } from './vocabulary'

/** Never reused within a show. */
export type MemberId = number

/** The stage's two teams: gold, then purple. A team's seat id is its place in this list, and its column on the stage. */
export const SIDES = [
  { colour: 'Gold', defaultName: 'Uroda' },
  { colour: 'Purple', defaultName: 'Turpis' },
] as const

export const STAGE_ROWS = ['top', 'middle', 'bottom'] as const
export const MAX_MEMBERS = 60

/** Gold's and purple's colours. They have no buzzer: each place on the stage has its own. */
export const teamPlace = (seatId: SeatId): Place => 8 + seatId

/** A phone can belong to a whole team. Such a player's id is beyond any member's. */
export const teamPlayerId = (seatId: SeatId): number => 1_000_000 + seatId

/** Only two teams that both start with members have a stage. */
export function startsOnStage(members: readonly (readonly string[])[] | undefined): boolean {
  return members?.length === SIDES.length && members.every((team) => team.length > 0)
}

/** What teams are called until the host names them. `table` words a number, from 1. */
export function usualTeamNames(count: number, table: (number: number) => string): string[] {
  if (count === SIDES.length) return SIDES.map(({ defaultName }) => defaultName)
  return Array.from({ length: count }, (_, index) => table(index + 1))
}

/** Gold's buzzers from the top, then purple's. */
export const buzzerAt = (seatId: SeatId, row: number): Place => seatId * STAGE_ROWS.length + row

export interface MemberView {
  id: MemberId
  name: string
  /** `next` takes this team's next turn. */
  role: 'up' | 'next' | 'buzzed' | 'solved' | null
}

export interface TeamView {
  /** From the top. An empty place is null. With no stage there are no places. */
  stage: (MemberView | null)[]
  /** In the order that they will come on. With no stage this is everyone, in order of play. */
  bench: MemberView[]
  /** Whoever speaks for the team just now, or its own name while anyone may. */
  player: string
}

/** The teams before a show: their names, and each one's members in order of play. */
export interface TeamSheet {
  names: string[]
  members: string[][]
}

/** A buzzer, and who is at it. */
export interface BuzzerPost {
  place: Place
  name: string
  /** Set for a place on the stage. */
  stage?: { team: string; colour: Place; row: string; isEmpty?: true }
  /** Before a show, those who share a team's one buzzer. */
  members?: string[]
}

/** Whether these are the podiums of the two teams on the stage. */
export const areOnStage = (seats: readonly { team?: TeamView }[]): boolean =>
  seats.some(({ team }) => team?.stage.length)

/** `standing` names the members on the stage, from the top. */
export function stagePosts(teams: { name: string; standing: readonly (string | undefined)[] }[]): BuzzerPost[] {
  return teams.flatMap(({ name, standing }, seatId) =>
    STAGE_ROWS.map((row, index) => ({
      place: buzzerAt(seatId, index),
      name: standing[index] ?? 'Empty place',
      stage: { team: name, colour: teamPlace(seatId), row, ...(standing[index] === undefined && { isEmpty: true }) },
    })),
  )
}

export function postsOf(seats: { name: string; place: Place; team?: TeamView }[]): BuzzerPost[] {
  if (!areOnStage(seats)) return seats.map(({ name, place }) => ({ name, place }))
  return stagePosts(seats.map(({ name, team }) => ({ name, standing: team?.stage.map((each) => each?.name) ?? [] })))
}

/** For set-up, where no show knows the names yet. Without `members` they are single contestants. */
export function postsBeforeShow(names: string[], members?: string[][]): BuzzerPost[] {
  if (!startsOnStage(members))
    return names.map((name, index) => ({ name, place: seatPlace(index), ...(members && { members: members[index] }) }))
  return stagePosts(names.slice(0, SIDES.length).map((name, seatId) => ({ name, standing: members?.[seatId] ?? [] })))
}

/** In order of play. */
export function membersOf({ stage, bench }: TeamView): MemberView[] {
  return [...stage.filter((member) => member !== null), ...bench]
}
