import type { Special, TokenKind } from '@shared/vocabulary'
import type { Alphabet } from '../puzzle/alphabet'

/** All that a show is played by. A journal's header holds a copy, so a show never changes under its host. */
export interface Setup {
  seed: number
  names: string[]
  preset: { id: string; name: string }
  rules: Rules
  rundown: Segment[]
  wheels: Record<string, Wedge[]>
  prizes: Prize[]
  cars: Prize[]
  envelopes: Envelope[]
  alphabet: Alphabet
  /** Answers that the room has seen before this show, oldest first. */
  seenBefore: string[]
}

export interface Rules {
  afterLanding: 'consonant' | 'anything'
  /** For second place, third place and so on. */
  placePrizes: number[]
  solverMinimum: number
  /** The solver keeps every token; the others keep only these. */
  keptByAnyone: TokenKind[]
  bankruptTakesKept: TokenKind[]
  wildAtOnceBonus: number
  repeatedLetter: 'loses-turn' | 'refused'
  finalSpinBonus: number
  finalSolve: 'every-letter' | 'after-hit'
  finalSolveSeconds: number | null
  bonusSeconds: number
  bonusCategories: number
  specials: Special[]
  vowelPrice: number
  freePlayValue: number
  mysteryValue: number
  mysteryPrize: number
  expressValue: number
  giftValue: number
  millionValue: number
}

/** Plain cash, or a special with the cash beneath it. */
export type Wedge = number | { special: Special; cash: number }

export interface Prize {
  name: string
  value: number
}

/** A cash envelope has no name. */
export interface Envelope {
  name: string | null
  value: number
}

export type Segment = { id: string; name: string } & (
  | { kind: 'title' | 'interviews' | 'break' | 'bonus' | 'finale' }
  /** Winning this and all of `sweep.with` pays `sweep.bonus` more. */
  | { kind: 'toss-up'; value: number; sweep?: { with: string[]; bonus: number } }
  | { kind: 'round'; wheel: string; startedBy: Starter; finalSpin: boolean }
)

export type Starter = 'next-seat' | 'last-toss-up' | { winnerOf: string }
