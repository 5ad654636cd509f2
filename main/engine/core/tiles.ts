import type { Refusal } from '@shared/commands'
import { isVowel } from '../puzzle/alphabet'
import { hiddenCells, tilesHiding, whatRemains } from '../puzzle/puzzle'
import { refuse } from './refusals'
import { playOf, type Phase, type Show } from './state'
import type { Ruling, Step } from './step'

export function turnTiles(step: Step, indexes: number[], cause: 'letter' | 'toss-up' | 'hand'): void {
  if (indexes.length > 0) step.emit({ type: 'tiles-turned', indexes, cause })
}

export function turnNextInOrder(step: Step): void {
  const { order, puzzle } = playOf(step.show, 'toss-up', 'everyone')
  turnTiles(step, order.filter((index) => !puzzle.turned.includes(index)).slice(0, 1), 'toss-up')
}

export function turnAllTiles(step: Step): void {
  const indexes = hiddenCells(playOf(step.show).puzzle).map((cell) => cell.index)
  step.emit({ type: 'tiles-turned', indexes, cause: 'answer' })
}

/** Tells the room, once, that no vowels or only vowels remain. */
export function declareRemaining(step: Step): void {
  const { puzzle, remaining: declared } = playOf(step.show, 'round')
  const remaining = whatRemains(puzzle, step.show.setup.alphabet)
  if (remaining !== declared) step.emit({ type: 'remaining-declared', remaining })
}

export function hasHidden(show: Show, kind: 'vowels' | 'consonants'): boolean {
  const { remaining } = playOf(show, 'round')
  return remaining === 'both' || remaining === kind
}

/** What stops this letter in any part of a round. It uses only what the room knows. */
export function letterRefusal(show: Show, letter: string): Refusal | null {
  const { rules, alphabet } = show.setup
  const vowel = isVowel(letter, alphabet)
  if (!hasHidden(show, vowel ? 'vowels' : 'consonants')) return refuse(vowel ? 'no-vowels' : 'no-consonants')
  if (rules.repeatedLetter === 'refused' && playOf(show).puzzle.called.includes(letter)) return refuse('already-called')
  return null
}

/** Turns a letter for the contestant whose turn it is, and pays `each` for every tile. */
export function turnLetter(step: Step, letter: string, each: number): { hits: number; repeated: boolean } {
  const { puzzle, turn: seatId } = playOf(step.show, 'round')
  const indexes = tilesHiding(puzzle, letter, step.show.setup.alphabet)
  const result = { hits: indexes.length, repeated: puzzle.called.includes(letter) }
  step.emit({ type: 'letter-called', seatId, letter, each, ...result })
  turnTiles(step, indexes, 'letter')
  step.pay(seatId, 'roundMoney', result.hits * each, 'letters')
  declareRemaining(step)
  return result
}

export function revealAnswer(step: Step, next: Phase = { name: 'settled', winner: null }): void {
  turnAllTiles(step)
  step.emit({ type: 'answer-revealed' })
  step.enter(next)
}

/** Where all race for one sum, a hint comes off that. */
export const lowerValue =
  (show: Show, price: number): Ruling =>
  (step) =>
    step.emit({ type: 'value-lowered', value: Math.max(0, playOf(show, 'toss-up', 'everyone').value - price) })
