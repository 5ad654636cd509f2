import type { Cue } from '@shared/board-view'
import type { Refusal } from '@shared/commands'
import type { Alphabet } from '@shared/puzzles'
import { SOLO_PACK } from '@shared/solo'
import { WHEEL, type Round, type Solo } from '@shared/solo-state'
import type { WheelStop } from '@shared/vocabulary'
import type { Chance } from '../../core/chance'
import { whatRemains, type Puzzle } from '../../puzzle/puzzle'

export const VOWEL_PRICE = 100
export const VOWELS_A_ROUND = 2

export const NEW_SOLO: Solo = {
  turns: 7,
  packId: SOLO_PACK,
  round: null,
  stop: { position: 0, third: 1 },
  draws: 0,
  total: 0,
  cleared: null,
  run: { rounds: 0, money: 0 },
  bestRun: { rounds: 0, money: 0 },
  bestRounds: [],
}

export interface Sources {
  chance: Chance
  today: string
  draw(chance: Chance): { puzzle: Puzzle; alphabet: Alphabet }
}

/** A refusal, or what the move does to a draft of the game. */
export type Ruling = Refusal | ((solo: Solo, sources: Sources) => Cue[])

export function roundOf({ round }: Solo): Round {
  if (!round) throw new Error('No puzzle has been dealt.')
  return round
}

export const valueAt = ({ position }: WheelStop): number => WHEEL[position] ?? 0

export const isPlaying = (round: Round | null): round is Round => round !== null && round.phase.name !== 'over'

/** From the first spin on, a round keeps its puzzle and its turns. */
export const isCommitted = (round: Round | null): boolean => isPlaying(round) && round.turnsLeft < round.turns

export function hasHidden({ puzzle, alphabet }: Round, kind: 'vowels' | 'consonants'): boolean {
  return ['both', kind].includes(whatRemains(puzzle, alphabet))
}

export function mustSolve(round: Round): boolean {
  return round.phase.name === 'choosing' && (round.turnsLeft === 0 || !hasHidden(round, 'consonants'))
}
