import type { GuestId } from '@shared/room'
import type { SeatOptions } from '@shared/seat-options'
import type { Segment } from '@shared/show-parts'
import { startsOnStage, teamPlace } from '@shared/teams'
import {
  seatPlace,
  type ClockName,
  type Face,
  type Place,
  type SeatId,
  type TokenKind,
  type WheelStop,
} from '@shared/vocabulary'
import type { Puzzle, PuzzleInPlay, Remaining } from '../puzzle/puzzle'
import { teamsFrom, type Teams } from '../teams/teams'
import type { Envelope, Setup } from './setup'

export interface Show {
  setup: Setup
  seats: Seat[]
  /** Everyone who has had a seat, by id, since the log still names those who left. */
  names: string[]
  /** Only in a team show, where each seat can have members. */
  teams?: Teams
  /** An index into the rundown. */
  segment: number
  /** Null in a segment with no puzzle. */
  play: Play | null
  phase: Phase
  clock: Clock | null
  wheelStop: WheelStop
  takenSpots: Spot[]
  tokensMade: number
  carWon: boolean
  /** Answers loaded so far, and those of them that reached the board; oldest first. */
  drawn: string[]
  seen: string[]
  puzzlesLoaded: number
  /** Those that reached the board in this show, each once, for a recap. */
  played: PlayedPuzzle[]
  /** While a recap's missed puzzles are played again: those still to load, and the recap's segment. */
  replay: { answers: string[]; backTo: number } | null
  /** Who had each puzzle right, by its `puzzleKey`. */
  guestScores: Record<string, GuestScore[]>
  /** By segment id. */
  tossUpWinners: Record<string, SeatId>
  starters: Record<string, SeatId>
  tieBreakWinner: SeatId | null
  /** By seat id, as the last break ended. */
  totalsAtBreak: Partial<Record<SeatId, number>>
}

export interface PlayedPuzzle {
  segment: number
  puzzle: Puzzle
  isSolved: boolean
}

export interface Seat extends SeatOptions {
  id: SeatId
  name: string
  place: Place
  total: number
  roundMoney: number
  tokens: Token[]
}

/** `order` is that of the guess. */
export interface GuestScore {
  guestId: GuestId
  points: number
  order: number
}

/** A token's home on any wheel, as its kind and its count among that kind: `half-car#1` is the second ½ Car. */
export type Spot = string

export interface Token {
  id: number
  kind: TokenKind
  name: string
  /** Added to the total once the token is kept. */
  value: number
  spot: Spot | null
  /** False while it is one of this round's tokens. */
  kept: boolean
}

export interface Clock {
  name: ClockName
  lengthMs: number
  leftMs: number
  /** True while the judge is open. */
  stopped: boolean
}

export type Play = TossUp | Round | Bonus | Everyone

interface PlayBase {
  puzzle: PuzzleInPlay
  isHintShown?: true
  /** Kept tokens lost to this puzzle, which a swap gives back. */
  forfeits: { seatId: SeatId; token: Token }[]
}

export interface TossUp extends PlayBase {
  kind: 'toss-up'
  value: number
  order: number[]
  lockedOut: SeatId[]
  /** How long the tiles have run. */
  ranMs: number
  /** In a tie-break, the only seats that may buzz. */
  tied: SeatId[] | null
}

export interface Everyone extends PlayBase {
  kind: 'everyone'
  value: number
  order: number[]
}

export interface Round extends PlayBase {
  kind: 'round'
  wheel: string
  turn: SeatId
  /** Which letters remain, as last announced to the room. */
  remaining: Remaining
  mysteryPrizeAt: number | null
  mysteryFlipped: boolean
  /** Whoever has the turn has had their second try. */
  isMissForgiven?: boolean
  /** Spots whose token was taken in this round. They get it back if the round is void. */
  spotsTaken: Spot[]
  /** Set once the round is a Final Spin. Its value is null until the wheel has given one. */
  finalSpin: { value: number | null } | null
}

export interface Bonus extends PlayBase {
  kind: 'bonus'
  turn: SeatId
  choices: Puzzle[]
  envelope: Envelope
  /** The consonants that may be picked, and the letters picked so far. */
  consonants: number
  picks: string[]
}

export type Phase =
  | { name: 'title' | 'break' | 'slide' }
  /** The ranks from 1 to `heldBack` are still to be announced. It is absent once the champion is out. */
  | { name: 'finale'; heldBack?: number }
  | { name: 'recap'; page: number }
  | { name: 'interviews'; seatId: SeatId }
  /** Only the host can see the puzzle. */
  | { name: 'loaded' }
  | { name: 'spinning'; from: WheelStop }
  /** `setAside` is the clock that an answer clock has taken the place of. */
  | { name: 'judging'; seatId: SeatId; back: Phase; setAside?: Clock }
  | { name: 'settled'; winner: SeatId | null }
  | { name: 'toss-up-ready' | 'toss-up-running' | 'toss-up-unwon' }
  | { name: 'everyone-ready' | 'everyone-running' | 'everyone-time-up' }
  /** `wildValue` is what a Wild would pay for each letter if it were played now. */
  | { name: 'choosing'; wildValue: number | null }
  /** `position` is null for an amount that the host typed in. */
  | { name: 'landed'; face: Face; position: number | null }
  | { name: 'wild'; value: number }
  | { name: 'mystery-offer'; position: number | null; earned: number }
  | { name: 'express-offer' | 'express' }
  | { name: 'final-wheel' | 'final-letter' | 'final-solve' }
  | { name: 'bonus-category' | 'bonus-wheel' | 'bonus-shown' | 'bonus-picking' | 'bonus-picked' }
  | { name: 'bonus-ready' | 'bonus-guessing' | 'bonus-time-up' }
  | { name: 'bonus-answered' | 'bonus-sealed'; solved: boolean }
  | { name: 'bonus-opened'; solved: boolean; prize: Envelope }

export function newSeat(id: SeatId, name: string, place: Place): Seat {
  return { id, name, place, total: 0, roundMoney: 0, tokens: [], helps: [], computer: null }
}

export function emptyShow(setup: Setup): Show {
  const { members } = setup
  const placeOf = startsOnStage(members) ? teamPlace : seatPlace
  return {
    setup,
    seats: setup.names.map((name, id) => ({ ...newSeat(id, name, placeOf(id)), ...setup.seatOptions?.[id] })),
    names: [...setup.names],
    ...(members && { teams: teamsFrom(members) }),
    segment: 0,
    play: null,
    phase: { name: 'title' },
    clock: null,
    wheelStop: { position: 0, third: 1 },
    takenSpots: [],
    tokensMade: 0,
    carWon: false,
    drawn: [],
    seen: [...setup.seenBefore],
    puzzlesLoaded: 0,
    played: [],
    replay: null,
    guestScores: {},
    tossUpWinners: {},
    starters: {},
    tieBreakWinner: null,
    totalsAtBreak: {},
  }
}

/** True only for two teams on the stage. It holds for the whole of a show. */
export function hasStage({ setup }: Show): boolean {
  return startsOnStage(setup.members)
}

export function segmentOf(show: Show): Segment {
  const segment = show.setup.rundown[show.segment]
  if (!segment) throw new Error(`The rundown has no segment ${show.segment + 1}.`)
  return segment
}

/** The play in progress, which the phase has already shown to be of one of these kinds. */
export function playOf<Kind extends Play['kind'] = Play['kind']>(show: Show, ...kinds: Kind[]): Play & { kind: Kind } {
  const { play } = show
  if (!play || (kinds.length > 0 && !(kinds as string[]).includes(play.kind))) {
    throw new Error(`No ${kinds.join(' or ') || 'puzzle'} is being played.`)
  }
  return play as Play & { kind: Kind }
}

export function inPhase(show: Show, ...names: Phase['name'][]): boolean {
  return names.includes(show.phase.name)
}

export function isClockRunning({ clock }: Show): boolean {
  return clock !== null && !clock.stopped && clock.leftMs > 0
}

/** Whether the room can see the puzzle's tiles. */
export function isPuzzleOnBoard(show: Show): boolean {
  if (!show.play || inPhase(show, 'loaded', 'bonus-category', 'bonus-wheel')) return false
  return !(show.play.kind === 'bonus' && inPhase(show, 'spinning'))
}

/** Whether there is a puzzle whose answer the room has not been given. */
export function isUnsolved(show: Show): boolean {
  return show.play !== null && !inPhase(show, 'settled', 'bonus-answered', 'bonus-sealed', 'bonus-opened')
}

/** Whether round money and this round's tokens are at stake. */
export function isRoundRunning(show: Show): boolean {
  return show.play?.kind === 'round' && isPuzzleOnBoard(show) && isUnsolved(show)
}

/** A tie for the bonus round is broken by a toss-up that is played inside the bonus segment. */
export function isTieBreak({ play }: Show): boolean {
  return play?.kind === 'toss-up' && play.tied !== null
}

/** How many ranks the finale has yet to announce. */
export function heldBackIn({ phase }: Show): number {
  return phase.name === 'finale' ? (phase.heldBack ?? 0) : 0
}

export function isChampionOut(show: Show): boolean {
  return inPhase(show, 'finale') && heldBackIn(show) === 0
}
