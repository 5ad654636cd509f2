import { MAX_SEATS, type Place, type SeatId } from './vocabulary'

/** Never reused within a show. */
export type MemberId = number

/** Gold, then purple. A team's seat id is its place in this list, and its column on the stage. */
export const SIDES = [
  { colour: 'Gold', defaultName: 'Uroda' },
  { colour: 'Purple', defaultName: 'Turpis' },
] as const

export const STAGE_ROWS = ['top', 'middle', 'bottom'] as const
export const MAX_MEMBERS = 60

/** The teams' colours come after the contestants'. They have no buzzer: each place on the stage has its own. */
export const teamPlace = (seatId: SeatId): Place => MAX_SEATS + seatId

/** Gold's buzzers from the top, then purple's. */
export const buzzerAt = (seatId: SeatId, row: number): Place => seatId * STAGE_ROWS.length + row

export interface MemberView {
  id: MemberId
  name: string
  /** `next` takes this team's next turn. */
  role: 'up' | 'next' | 'buzzed' | 'solved' | null
}

export interface TeamView {
  /** From the top. An empty place is null. */
  stage: (MemberView | null)[]
  /** In the order that they will come on. */
  bench: MemberView[]
  /** Whoever speaks for the team just now. */
  player: string
}

/** Two teams before a show: their names, and each one's members in order of play. */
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
}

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
  if (!seats.some(({ team }) => team)) return seats.map(({ name, place }) => ({ name, place }))
  return stagePosts(seats.map(({ name, team }) => ({ name, standing: team?.stage.map((each) => each?.name) ?? [] })))
}

/** For set-up, where no show knows the names yet. Without `members` they are single contestants. */
export function postsBeforeShow(names: string[], members?: string[][]): BuzzerPost[] {
  if (!members) return names.map((name, place) => ({ name, place }))
  return stagePosts(names.map((name, seatId) => ({ name, standing: members[seatId] ?? [] })))
}

/** In order of play. */
export function membersOf({ stage, bench }: TeamView): MemberView[] {
  return [...stage.filter((member) => member !== null), ...bench]
}
