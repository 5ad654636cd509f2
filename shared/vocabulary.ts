/** Never reused within a show. Seats take turns in the order of their ids. */
export type SeatId = number

/** A podium's colour and buzzer. It stays with a seat when others come and go. */
export type Place = number

/** In the order that seats take them. 8 and 9 are the colours of the stage's two teams: see `teamPlace`. */
export const SEAT_PLACES: readonly Place[] = [0, 1, 2, 3, 4, 5, 6, 7, 10, 11, 12, 13]

/** For the nth seat at the start of a show, from 0. */
export const seatPlace = (index: number): Place => SEAT_PLACES[index] ?? 0

export const MIN_SEATS = 2
export const MAX_SEATS = 12
export const MAX_NAME_LENGTH = 24
export const MAX_MONEY = 99_999_999

/** Tiles in each row of the puzzle board. A tile's index is `row * BOARD_COLUMNS + column`. */
export const ROW_LENGTHS = [12, 14, 14, 12] as const
export const BOARD_COLUMNS = 14

export const WHEEL_TOKENS = ['wild', 'gift', 'prize', 'half-car', 'million'] as const
export type WheelTokenKind = (typeof WHEEL_TOKENS)[number]

export const TOKENS = [...WHEEL_TOKENS, 'car'] as const
export type TokenKind = (typeof TOKENS)[number]

export const SPECIALS = [
  'bankrupt',
  'lose-turn',
  'free-play',
  'mystery',
  'express',
  ...WHEEL_TOKENS,
  'steal',
  'custom',
] as const
export type Special = (typeof SPECIALS)[number]

/** For the host's controls. The room's names for them are in the catalogs. */
export const NAMES: Record<Special | TokenKind, string> = {
  bankrupt: 'Bankrupt',
  'lose-turn': 'Lose a Turn',
  'free-play': 'Free Play',
  mystery: 'Mystery',
  express: 'Express',
  wild: 'Wild',
  gift: 'Gift',
  prize: 'Prize',
  'half-car': '½ Car',
  million: 'Million',
  steal: 'Steal',
  custom: 'Custom',
  car: 'Car',
}

/** What a wedge shows just now, and what it pays for each letter. */
export interface Face {
  kind: 'cash' | Special
  value: number
  /** A Custom wedge's words, which stand in for its name. */
  text?: string
}

/** Where the flapper rests. Wedges and their thirds both count clockwise from 0. */
export interface WheelStop {
  position: number
  third: 0 | 1 | 2
}

export type ClockName = 'spin' | 'tile' | 'last-call' | 'final-solve' | 'bonus' | 'break' | 'turn' | 'answer' | 'video'

export function isWheelToken(kind: string): kind is WheelTokenKind {
  return (WHEEL_TOKENS as readonly string[]).includes(kind)
}

/** How many turns a round of Solo can have. */
export const MIN_TURNS = 1
export const MAX_TURNS = 20

/** The sizes that the app's own console can take. */
export const ZOOMS = [1, 1.25, 1.5, 2] as const
