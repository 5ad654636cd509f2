import type { PhoneGuest } from '@shared/room'
import type { Puzzle } from './useGuess'

/** Each is the name of its heading in the catalogs. */
export type Verdict = 'closed' | 'right' | 'wrong' | 'answer-up'

export function verdictOf({ state }: Puzzle, { guess }: PhoneGuest): Verdict {
  if (state !== 'answered') return 'closed'
  if (!guess) return 'answer-up'
  return guess.points ? 'right' : 'wrong'
}
