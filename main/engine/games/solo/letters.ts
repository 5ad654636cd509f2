import type { Refusal } from '@shared/commands'
import type { Round } from '@shared/solo-state'
import type { Money } from '../../core/wording'
import { isVowel, letterOf } from '../../puzzle/alphabet'
import { cellsOf, tilesHiding } from '../../puzzle/puzzle'
import { lettersIn, spell } from '../../puzzle/spelling'
import { hasHidden, mustSolve, roundOf, valueAt, VOWEL_PRICE, VOWELS_A_ROUND, type Ruling } from './state'

export const refuse = (refused: string, message: string): Refusal => ({ refused, message })

/** The letters that a key stands for. ß stands for two. */
export const lettersFor = (key: string, { alphabet }: Round): string[] =>
  lettersIn(spell(key, alphabet).answer, alphabet)

export function refuseKey(key: string): Refusal {
  const what = /^\p{L}$/u.test(key) ? "is not in this puzzle's alphabet" : 'is not a letter'
  return refuse('no-letter', `${key.trim() === '' ? 'That' : `“${key}”`} ${what}.`)
}

export function timesShown({ puzzle, alphabet }: Round, letter: string): number {
  if (!puzzle.called.includes(letter)) return 0
  return cellsOf(puzzle).filter(({ character }) => letterOf(character, alphabet) === letter).length
}

export function refuseTried(round: Round, letter: string): Refusal {
  const found = timesShown(round, letter) > 0 ? `every ${letter} is on the board` : `there is no ${letter}`
  return refuse('tried', `You have tried ${letter}: ${found}.`)
}

export function vowelRefusal(round: Round, money: Money): Refusal | null {
  if (round.vowelsLeft === 0) return refuse('vowels-spent', `You have bought your ${VOWELS_A_ROUND} vowels.`)
  if (!hasHidden(round, 'vowels')) return refuse('no-vowels', 'No vowels remain in the puzzle.')
  if (round.money >= VOWEL_PRICE) return null
  return refuse('too-poor', `A vowel costs ${money(VOWEL_PRICE)}, and you have ${money(round.money)} in this round.`)
}

function letterRefusal(round: Round, letter: string, money: Money): Refusal | null {
  if (round.puzzle.called.includes(letter)) return refuseTried(round, letter)
  if (round.phase.name === 'spinning') return refuse('spinning', 'Wait for the wheel to stop.')
  if (isVowel(letter, round.alphabet)) return vowelRefusal(round, money)
  return round.phase.name === 'calling' ? null : refuse('spin-first', `Spin first, and then call ${letter}.`)
}

/** Buying a vowel after a spin does not use up the spin. */
export function callLetter(current: Round, key: string, money: Money): Ruling {
  const [letter, second] = lettersFor(key, current)
  if (letter === undefined || second !== undefined) return refuseKey(key)
  const refusal = letterRefusal(current, letter, money)
  if (refusal) return refusal

  return (solo) => {
    const round = roundOf(solo)
    const indexes = tilesHiding(round.puzzle, letter, round.alphabet)
    round.puzzle.called.push(letter)
    round.puzzle.turned.push(...indexes)
    if (isVowel(letter, round.alphabet)) {
      round.money -= VOWEL_PRICE
      round.vowelsLeft--
    } else {
      round.money += valueAt(solo.stop) * indexes.length
      round.phase = { name: 'choosing' }
    }
    if (mustSolve(round)) round.guess = []
    return [indexes.length > 0 ? { kind: 'tiles', indexes, cause: 'letter' } : { kind: 'miss' }]
  }
}
