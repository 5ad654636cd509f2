import { z } from 'zod'

export const PUZZLE_USES = ['toss-up', 'round', 'bonus'] as const
export type PuzzleUse = (typeof PUZZLE_USES)[number]

export const USE_NAMES: Record<PuzzleUse, string> = { 'toss-up': 'Toss-up', round: 'Round', bonus: 'Bonus' }

export const MAX_CATEGORY_LENGTH = 60
export const MAX_HINT_LENGTH = 200
export const MAX_NOTE_LENGTH = 1000
const MAX_ALPHABET_LENGTH = 44
const MAX_GIVEN = 10

/** The bonus round gives some letters, and then the contestant picks up to four consonants and a vowel. */
const CONSONANTS_TO_PICK = 4

const letters = z.string().transform((text) => [...new Set(text.normalize().toUpperCase().match(/\p{L}/gu))].join(''))
const among = (some: string, all: string): boolean => [...some].every((letter) => all.includes(letter))
const outside = (some: string, others: string): number => [...some].filter((letter) => !others.includes(letter)).length

/** Takes letters in any case, with or without anything between them. */
export const alphabetSchema = z
  .object({ letters, vowels: letters, given: letters })
  .refine(
    ({ letters }) => [...letters].length <= MAX_ALPHABET_LENGTH,
    `An alphabet has at most ${MAX_ALPHABET_LENGTH} letters.`,
  )
  .refine(({ letters, vowels }) => among(vowels, letters), 'Every vowel must be one of the letters.')
  .refine(({ letters, given }) => among(given, letters), 'Every free letter must be one of the letters.')
  .refine(({ given }) => given !== '', 'The bonus round needs a free letter.')
  .refine(({ given }) => [...given].length <= MAX_GIVEN, `The board has room for ${MAX_GIVEN} free letters.`)
  .refine(({ vowels, given }) => outside(vowels, given) > 0, 'The bonus round needs a vowel that is not free.')
  .refine(
    ({ letters, vowels, given }) => outside(letters, vowels + given) >= CONSONANTS_TO_PICK,
    `The bonus round needs ${CONSONANTS_TO_PICK} consonants that are not free.`,
  )

/** `given` are the letters that the bonus round gives. */
export type Alphabet = z.infer<typeof alphabetSchema>

export interface NamedAlphabet extends Alphabet {
  name: string
}

export function isSameAlphabet(a: Alphabet, b: Alphabet): boolean {
  return a.letters === b.letters && a.vowels === b.vowels && a.given === b.given
}

/** `hint` is for the room, when the host shows it. `note` is for the host alone. */
export const hintAndNoteFields = {
  hint: z
    .string()
    .max(2 * MAX_NOTE_LENGTH)
    .optional(),
  note: z
    .string()
    .max(2 * MAX_NOTE_LENGTH)
    .optional(),
}

export interface HintAndNote {
  hint?: string
  note?: string
}

/** Only those that have text, so that a puzzle with neither is stored with no field for them. */
export const hintAndNoteOf = ({ hint, note }: HintAndNote): HintAndNote => ({
  ...(hint && { hint }),
  ...(note && { note }),
})

/** A puzzle as a host types it. A line end in the answer forces a row break. With no `suits`, its letters decide. */
export const typedPuzzleSchema = z.object({
  category: z.string().max(1000),
  answer: z.string().max(1000),
  suits: z.array(z.enum(PUZZLE_USES)).optional(),
  ...hintAndNoteFields,
})

export type TypedPuzzle = z.infer<typeof typedPuzzleSchema>

/** A playable puzzle, with all that the library shows of it. */
export interface PuzzleCard extends HintAndNote {
  category: string
  /** In capitals, on one line. It is the puzzle's key within a pack. */
  answer: string
  /** The answer with its forced row breaks, for editing. */
  typed: string
  /** The board's four rows, indented with spaces from its first column. */
  rows: string[]
  suits: PuzzleUse[]
  letterCount: number
  /** Each letter that would be called, commonest first. */
  letters: { letter: string; count: number; vowel: boolean; given: boolean }[]
  /** From 0 to 1: how much of it the bonus round's free letters turn. */
  givenShare: number
}
