import { isSameAlphabet, type Alphabet, type NamedAlphabet } from '@shared/puzzles'

/** Null for a pack's custom alphabet. */
export function alphabetName(alphabet: Alphabet, known: NamedAlphabet[]): string | null {
  return known.find((each) => isSameAlphabet(each, alphabet))?.name ?? null
}
