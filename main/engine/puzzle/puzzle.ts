import { BOARD_COLUMNS } from '@shared/vocabulary'
import { isLetter, isVowel, letterOf, type Alphabet } from './alphabet'
import { layOut } from './layout'

export const PUZZLE_USES = ['toss-up', 'round', 'bonus'] as const
export type PuzzleUse = (typeof PUZZLE_USES)[number]

export const MAX_CATEGORY_LENGTH = 40

export interface Puzzle {
  category: string
  answer: string
  rows: string[]
}

export interface PackPuzzle extends Puzzle {
  suits: PuzzleUse[]
}

export interface PuzzleInPlay extends Puzzle {
  /** The indexes of the letter tiles that are turned. */
  turned: number[]
  called: string[]
}

export interface Cell {
  index: number
  character: string
}

function tidy(text: string): string {
  return text
    .replace(/[‘’ʼ`´]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[‐‑–—]/g, '-')
    .replaceAll('…', '...')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize()
}

function guessUses(letters: string[], alphabet: Alphabet): PuzzleUse[] {
  const givenShare = letters.filter((letter) => alphabet.given.includes(letter)).length / letters.length
  const suits: Record<PuzzleUse, boolean> = {
    'toss-up': letters.length >= 8 && letters.length <= 20,
    round: letters.length >= 15,
    bonus: letters.length <= 18 && givenShare <= 0.4,
  }
  return PUZZLE_USES.filter((use) => suits[use])
}

/** The only way from unchecked text to a playable puzzle. */
export function checkPuzzle(
  entry: { category: string; answer: string; suits?: PuzzleUse[] },
  alphabet: Alphabet,
): PackPuzzle | { problem: string } {
  const category = tidy(entry.category)
  const answer = tidy(entry.answer).toUpperCase().replaceAll('Œ', 'OE').replaceAll('Æ', 'AE').normalize()
  const characters = [...answer]
  const letters = characters.flatMap((character) => letterOf(character, alphabet) ?? [])
  const uncallable = characters.find(
    (character) => /[\p{L}\p{M}_\uFFFD]/u.test(character) && !letterOf(character, alphabet),
  )

  if (answer === '') return { problem: 'it has no answer' }
  if (uncallable) return { problem: `"${uncallable}" is not a letter that can be called` }
  if (letters.length === 0) return { problem: 'its answer has no letter to hide' }
  if (category === '') return { problem: 'it has no category' }
  if ([...category].length > MAX_CATEGORY_LENGTH) {
    return { problem: `its category is longer than ${MAX_CATEGORY_LENGTH} characters` }
  }
  const rows = layOut(answer)
  if (!rows) return { problem: 'its answer does not fit rows of 12, 14, 14 and 12 tiles' }
  return { category, answer, rows, suits: entry.suits ?? guessUses(letters, alphabet) }
}

export function cellsOf(puzzle: Puzzle): Cell[] {
  return puzzle.rows.flatMap((text, row) =>
    [...text].flatMap((character, column) =>
      character === ' ' ? [] : { index: row * BOARD_COLUMNS + column, character },
    ),
  )
}

export function isHidden(puzzle: PuzzleInPlay, cell: Cell): boolean {
  return isLetter(cell.character) && !puzzle.turned.includes(cell.index)
}

export function hiddenCells(puzzle: PuzzleInPlay): Cell[] {
  return cellsOf(puzzle).filter((cell) => isHidden(puzzle, cell))
}

/** The indexes of the hidden tiles that calling this letter would turn. */
export function tilesHiding(puzzle: PuzzleInPlay, letter: string, alphabet: Alphabet): number[] {
  return hiddenCells(puzzle)
    .filter((cell) => letterOf(cell.character, alphabet) === letter)
    .map((cell) => cell.index)
}

export type Remaining = 'both' | 'vowels' | 'consonants' | 'nothing'

export function whatRemains(puzzle: PuzzleInPlay, alphabet: Alphabet): Remaining {
  const letters = hiddenCells(puzzle).flatMap((cell) => letterOf(cell.character, alphabet) ?? [])
  const vowels = letters.filter((letter) => isVowel(letter, alphabet)).length
  if (letters.length === 0) return 'nothing'
  if (vowels === 0) return 'consonants'
  return vowels === letters.length ? 'vowels' : 'both'
}
