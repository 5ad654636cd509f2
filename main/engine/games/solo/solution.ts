import type { Refusal } from '@shared/commands'
import type { Round } from '@shared/solo-state'
import { tally } from '@shared/tally'
import { isLetter, letterOf } from '../../puzzle/alphabet'
import { cellsOf, hiddenCells } from '../../puzzle/puzzle'
import { tidy } from '../../puzzle/spelling'
import { lettersFor, refuse, refuseKey, refuseTried } from './letters'
import { settle } from './scores'
import { roundOf, type Ruling } from './state'

/** The turned letters between the last tile that is filled in and the next. */
function lettersOnTheWay({ puzzle, alphabet }: Round, filled: number): (string | null)[] {
  const hidden = hiddenCells(puzzle)
  const [after, before] = [hidden[filled - 1]?.index ?? -1, hidden[filled]?.index ?? Infinity]
  return cellsOf(puzzle)
    .filter(({ index }) => after < index && index < before)
    .map(({ character }) => letterOf(character, alphabet))
}

/** The player may type the whole phrase or only its missing letters. Letters already tried are skipped. */
function withLetter(round: Round, guess: string[], letter: string): string[] | Refusal {
  if (lettersOnTheWay(round, guess.length).includes(letter)) return guess
  if (round.puzzle.called.includes(letter)) return refuseTried(round, letter)
  if (guess.length < hiddenCells(round.puzzle).length) return [...guess, letter]
  return refuse('full', 'Every tile is filled. Lock it in, or erase a letter.')
}

export function typeKey(round: Round, typed: string[], key: string): Ruling {
  const letters = lettersFor(key, round)
  const isGiven = !isLetter(key) && round.puzzle.answer.includes(tidy(key))
  if (letters.length === 0 && !isGiven) return refuseKey(key)

  let guess = typed
  for (const letter of letters) {
    const next = withLetter(round, guess, letter)
    if ('refused' in next) return next
    guess = next
  }
  return setGuess(guess)
}

export function setGuess(guess: string[] | null): Ruling {
  return (solo) => {
    roundOf(solo).guess = guess
    return []
  }
}

export function mistakesIn({ puzzle, alphabet }: Round, guess: string[]): number[] {
  return hiddenCells(puzzle)
    .filter(({ character }, place) => letterOf(character, alphabet) !== guess[place])
    .map(({ index }) => index)
}

export function submit(round: Round, guess: string[]): Ruling {
  const empty = hiddenCells(round.puzzle).length - guess.length
  if (empty > 0) return refuse('unfinished', `Fill in ${tally(empty, 'more tile')} first. Your attempt is not spent.`)
  return (solo, { today }) => settle(solo, mistakesIn(round, guess).length === 0 ? 'solved' : 'wrong', today)
}
