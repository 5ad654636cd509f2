import { alphabetSchema, type NamedAlphabet } from '@shared/puzzles'
import { labelSchema } from '@shared/show-parts'
import { join } from 'node:path'
import { z } from 'zod'
import { readJsonFile } from '../../storage/read-json'

const named = z.preprocess(
  (json) => ({ name: (json as { name?: unknown } | null)?.name, alphabet: json }),
  z.object({ name: labelSchema, alphabet: alphabetSchema }).transform(({ name, alphabet }) => ({ name, ...alphabet })),
)

/** The alphabets in `data/`. The first is the default. */
export function readAlphabets(root: string): [NamedAlphabet, ...NamedAlphabet[]] {
  return readJsonFile(join(root, 'alphabets.json'), z.tuple([named], named))
}
