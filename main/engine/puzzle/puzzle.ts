import {
  hintAndNoteOf,
  MAX_CATEGORY_LENGTH,
  MAX_HINT_LENGTH,
  MAX_NOTE_LENGTH,
  PUZZLE_USES,
  type Alphabet,
  type HintAndNote,
  type PuzzleUse,
  type TypedPuzzle,
} from '@shared/puzzles'
import { figure } from '@shared/tally'
import { BOARD_COLUMNS } from '@shared/vocabulary'
import { isLetter, isVowel, letterOf } from './alphabet'
import { layOut, whyNoFit } from './layout'
import { lettersIn, spell, tidy } from './spelling'

export interface Puzzle extends HintAndNote {
  category: string
  answer: string
  rows: string[]
}

/** A checked puzzle as a pack keeps it. Its rows are laid out when they are needed. */
export interface PackEntry extends HintAndNote {
  category: string
  answer: string
  /** The answer with a line end for each forced row break, where it has any. */
  typed?: string
  suits: PuzzleUse[]
}

export interface PackPuzzle extends Puzzle, PackEntry {}

export interface PuzzleInPlay extends Puzzle {
  /** The indexes of the letter tiles that are turned. */
  turned: number[]
  called: string[]
}

interface Cell {
  index: number
  character: string
}

export function givenShareOf(letters: string[], alphabet: Alphabet): number {
  return letters.filter((letter) => alphabet.given.includes(letter)).length / letters.length
}

function guessUses(letters: string[], alphabet: Alphabet): PuzzleUse[] {
  const suits: Record<PuzzleUse, boolean> = {
    'toss-up': letters.length >= 8 && letters.length <= 20,
    round: letters.length >= 15,
    bonus: letters.length <= 18 && givenShareOf(letters, alphabet) <= 0.4,
  }
  return PUZZLE_USES.filter((use) => suits[use])
}

/** The only way from unchecked text to a playable puzzle. Forced row breaks that cannot fit are ignored. */
export function checkPuzzle(entry: TypedPuzzle, alphabet: Alphabet): PackPuzzle | { problem: string } {
  const category = tidy(entry.category)
  const { answer, typed } = spell(entry.answer, alphabet)
  const letters = lettersIn(answer, alphabet)
  const uncallable = [...answer].find(
    (character) => !letterOf(character, alphabet) && (isLetter(character) || /[\p{M}_\uFFFD]/u.test(character)),
  )

  if (answer === '') return { problem: 'it has no answer' }
  if (uncallable) return { problem: `"${uncallable}" is not a letter that can be called` }
  if (letters.length === 0) return { problem: 'its answer has no letter to hide' }
  if (category === '') return { problem: 'it has no category' }
  if ([...category].length > MAX_CATEGORY_LENGTH) {
    return { problem: `its category is longer than ${MAX_CATEGORY_LENGTH} characters` }
  }
  const [hint, note] = [tidy(entry.hint ?? ''), tidy(entry.note ?? '')]
  if (hint.length > MAX_HINT_LENGTH) return { problem: `its hint is longer than ${MAX_HINT_LENGTH} characters` }
  if (note.length > MAX_NOTE_LENGTH) return { problem: `its note is longer than ${figure(MAX_NOTE_LENGTH)} characters` }
  const forced = typed === answer ? null : layOut(typed)
  const rows = forced ?? layOut(answer)
  if (!rows) return { problem: `its answer does not fit ${whyNoFit(answer)}` }
  const suits = entry.suits ? PUZZLE_USES.filter((use) => entry.suits?.includes(use)) : guessUses(letters, alphabet)
  return { category, answer, ...(forced && { typed }), rows, suits, ...hintAndNoteOf({ hint, note }) }
}

export function entryOf(puzzle: PackEntry): PackEntry {
  const { category, answer, typed, suits } = puzzle
  return { category, answer, ...(typed !== undefined && { typed }), suits, ...hintAndNoteOf(puzzle) }
}

/** What `checkPuzzle` turns back into the same puzzle. */
export function asTyped(puzzle: PackEntry): Omit<PackEntry, 'typed'> {
  const { category, answer, typed = answer, suits } = puzzle
  return { category, answer: typed, suits, ...hintAndNoteOf(puzzle) }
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
