import { hintAndNoteOf, type Alphabet, type PuzzleCard } from '@shared/puzzles'
import { isVowel } from './alphabet'
import { givenShareOf, type PackPuzzle } from './puzzle'
import { lettersIn } from './spelling'

export function cardOf(puzzle: PackPuzzle, alphabet: Alphabet): PuzzleCard {
  const { category, answer, typed = answer, rows, suits } = puzzle
  const all = lettersIn(answer, alphabet)
  const letters = [...alphabet.letters]
    .map((letter) => ({
      letter,
      count: all.filter((each) => each === letter).length,
      vowel: isVowel(letter, alphabet),
      given: alphabet.given.includes(letter),
    }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
  const givenShare = givenShareOf(all, alphabet)
  return {
    category,
    answer,
    typed,
    rows,
    suits,
    letterCount: all.length,
    letters,
    givenShare,
    ...hintAndNoteOf(puzzle),
  }
}
