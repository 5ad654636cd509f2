import { alphabetSchema, PUZZLE_USES, type Alphabet, type TypedPuzzle } from '@shared/puzzles'
import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import { Problem } from '../../common/problem'
import { asTyped, checkPuzzle, entryOf, type PackEntry, type PackPuzzle } from '../../engine/puzzle/puzzle'
import { onOneLine } from '../../engine/puzzle/spelling'
import { readJsonFile } from '../../storage/read-json'
import { upgrading } from '../../storage/upgrades'
import { PACK_FORMAT, PACK_UPGRADES, withoutRepeats, type Pack } from './pack'

const suits = z.array(z.enum(PUZZLE_USES))
const text = { category: z.string(), answer: z.string(), hint: z.string().optional(), note: z.string().optional() }

/** A pack as `packJson` writes it, or as it is written by hand in `data/`. */
export const packFile = z.object({
  format: z.literal(PACK_FORMAT),
  name: z.string(),
  alphabet: alphabetSchema.optional(),
  sealed: z.boolean().default(false),
  puzzles: z.array(z.object({ ...text, suits: suits.optional() })),
})

/** A pack in the library, whose puzzles were checked on their way in. To check them again would hold up every start. */
export const storedPackFile = packFile
  .extend({ alphabet: alphabetSchema, puzzles: z.array(z.object({ ...text, suits })) })
  .transform(({ name, alphabet, sealed, puzzles }): Pack => ({
    name,
    alphabet,
    sealed,
    puzzles: puzzles.map(entryFromStored),
  }))

function entryFromStored(puzzle: PackEntry): PackEntry {
  const typed = puzzle.answer
  return typed.includes('\n') ? entryOf({ ...puzzle, answer: onOneLine(typed), typed }) : puzzle
}

const keyOf = ({ category, answer, suits, hint, note }: TypedPuzzle): string =>
  [category, answer, String(suits), hint, note].join('\0')

/** `where` names the pack in a fault. Puzzles that are also in `checked` are not checked again. */
export function checkPack(
  file: z.infer<typeof packFile>,
  usual: Alphabet,
  where: string,
  checked?: Pack<PackPuzzle>,
): Pack<PackPuzzle> {
  const { name, alphabet = usual, sealed } = file
  const alike = checked && isDeepStrictEqual(checked.alphabet, alphabet) ? checked.puzzles : []
  const known = new Map(alike.map((puzzle) => [keyOf(asTyped(puzzle)), puzzle]))
  const puzzles = file.puzzles.map((entry, index) => {
    const puzzle = known.get(keyOf(entry)) ?? checkPuzzle(entry, alphabet)
    if ('problem' in puzzle) throw new Problem(`Cannot use puzzle ${index + 1} of ${where}: ${puzzle.problem}.`)
    return puzzle
  })
  return { name, alphabet, sealed, puzzles: withoutRepeats(puzzles) }
}

export function readJsonPack(path: string, usual: Alphabet): Pack<PackPuzzle> {
  return checkPack(readJsonFile(path, upgrading({ upgrades: PACK_UPGRADES, schema: packFile })), usual, path)
}
