import type { SeatOptions } from '@shared/seat-options'
import type { ClockName, Face, Place, SeatId, WheelStop } from '@shared/vocabulary'
import type { Puzzle, Remaining } from '../puzzle/puzzle'
import type { TeamEvent } from '../teams/teams'
import type { Envelope } from './setup'
import type { GuestScore, Phase, Spot, Token } from './state'

export type Purse = 'roundMoney' | 'total'

export type MoneyReason =
  | 'letters'
  | 'vowel'
  | 'hint'
  | 'bankrupt'
  | 'mystery'
  | 'steal'
  | 'round-over'
  | 'solved'
  | 'runner-up'
  | 'toss-up'
  | 'sweep'
  | 'penalty'
  | 'everyone'
  | 'token'
  | 'envelope'
  | 'award'
  | 'correction'

/** Outcomes, never requests. Journals store these, so a change of shape needs a new format version. */
export type ShowEvent =
  | { type: 'segment-entered'; segment: number }
  | { type: 'phase-changed'; phase: Phase }
  | { type: 'toss-up-loaded'; puzzle: Puzzle; value: number; order: number[]; tied: SeatId[] | null }
  | {
      type: 'round-loaded'
      puzzle: Puzzle
      wheel: string
      starter: SeatId
      mysteryPrizeAt: number | null
      finalSpin: boolean
    }
  | { type: 'bonus-loaded'; choices: Puzzle[]; seatId: SeatId; envelope: Envelope }
  | { type: 'everyone-loaded'; puzzle: Puzzle; value: number; order: number[] }
  | { type: 'category-chosen'; index: number }
  | { type: 'puzzle-shown' | 'hint-shown' }
  | { type: 'value-lowered'; value: number }
  | { type: 'replay-started'; answers: string[] }
  | { type: 'tiles-turned'; indexes: number[]; cause: 'letter' | 'toss-up' | 'hand' | 'answer' }
  | { type: 'remaining-declared'; remaining: Remaining }
  | { type: 'solved'; seatId: SeatId; amount: number }
  | { type: 'answer-revealed' }
  | { type: 'guests-scored'; puzzle: string; scores: GuestScore[] }
  | { type: 'clock-started'; name: ClockName; lengthMs: number }
  | { type: 'clock-ticked'; leftMs: number }
  | { type: 'clock-stopped' | 'clock-restarted' | 'clock-cleared' }
  | { type: 'time-up'; name: ClockName }
  | { type: 'buzzed' | 'answered-wrongly' | 'locked-out' | 'toss-up-won' | 'tie-broken'; seatId: SeatId }
  | { type: 'toss-up-lost' }
  | { type: 'wheel-spun' | 'wheel-set'; stop: WheelStop }
  | { type: 'wheel-landed'; face: Face }
  | { type: 'letter-called'; seatId: SeatId; letter: string; hits: number; each: number; repeated: boolean }
  | { type: 'turn-moved' | 'starter-changed' | 'lost-turn' | 'miss-forgiven' | 'boarded-express'; seatId: SeatId }
  | { type: 'went-bankrupt'; seatId: SeatId; lost: number }
  | { type: 'mystery-flipped'; seatId: SeatId; prize: number | null }
  | { type: 'wild-played'; seatId: SeatId; value: number | null }
  | { type: 'final-spin-called' }
  | { type: 'final-value-set'; value: number }
  | { type: 'picks-opened'; consonants: number }
  | { type: 'letter-picked'; letter: string }
  | { type: 'bonus-letters-called'; letters: string[]; hits: number }
  | { type: 'envelope-opened'; seatId: SeatId; prize: Envelope; won: boolean }
  | { type: 'prize-awarded'; seatId: SeatId; prize: Envelope }
  | { type: 'money-changed'; seatId: SeatId; purse: Purse; by: number; reason: MoneyReason }
  | { type: 'token-gained'; seatId: SeatId; token: Token; cause: 'wedge' | 'halves' | 'host' | 'swap' }
  | { type: 'token-kept'; seatId: SeatId; token: Token }
  | { type: 'token-lost'; seatId: SeatId; token: Token; cause: 'play' | 'round-over' | 'host' }
  | { type: 'spot-taken' | 'spot-returned'; spot: Spot }
  | { type: 'seat-added'; seatId: SeatId; name: string; place: Place }
  | { type: 'seat-renamed'; seatId: SeatId; name: string }
  | { type: 'seat-options-set'; seatId: SeatId; options: SeatOptions }
  | { type: 'seat-removed'; seatId: SeatId }
  | TeamEvent
