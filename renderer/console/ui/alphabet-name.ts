import { isSameAlphabet, type Alphabet, type NamedAlphabet } from '@shared/puzzles'

/** Null for an alphabet of a pack's own. */
export function alphabetName(alphabet: Alphabet, known: NamedAlphabet[]): string | null {
  return known.find((each) => isSameAlphabet(each, alphabet))?.name ?? null
}

export const spaced = (letters: string): string => [...letters].join(' ')
