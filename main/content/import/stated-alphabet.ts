import { alphabetSchema, type Alphabet, type NamedAlphabet } from '@shared/puzzles'
import { Problem } from '../../common/problem'
import { letterOf } from '../../engine/puzzle/alphabet'
import { causeIn } from './wording'

/** As a file gives it. `letters` may be an alphabet's name, and any of the three may be empty. */
export interface StatedAlphabet extends Alphabet {
  /** Where a fault in it stops the import. Without it, an alphabet that cannot be used is passed over. */
  line?: number
}

/** Of a language. So few letters, with no vowels named, are a name that is not known. */
const LONGEST_NAME = 14

const lettersIn = (text: string): string[] => text.slice(0, 1000).normalize().toUpperCase().match(/\p{L}/gu) ?? []

/** Whatever the file leaves out comes from the known alphabet that is most like it. */
export function completeAlphabet(stated: StatedAlphabet, alphabets: NamedAlphabet[]): Alphabet | undefined {
  const name = stated.letters.trim().toLowerCase()
  const named = name === '' ? alphabets[0] : alphabets.find((each) => each.name.toLowerCase() === name)
  const letters = lettersIn(named?.letters ?? stated.letters)
  if (!named && letters.length <= LONGEST_NAME && stated.vowels === '') return undefined

  const overlap = (known: Alphabet): number => letters.filter((letter) => known.letters.includes(letter)).length
  const like = named ?? alphabets.toSorted((a, b) => overlap(b) - overlap(a))[0]
  const { data, error } = alphabetSchema.safeParse({
    letters: letters.join(''),
    vowels: stated.vowels || letters.filter((each) => like?.vowels.includes(letterOf(each, like) ?? each)).join(''),
    given: stated.given || [...(like?.given ?? '')].filter((each) => letters.includes(each)).join(''),
  })
  if (data || stated.line === undefined) return data
  throw new Problem(`its alphabet (line ${stated.line}) cannot be used: ${causeIn(error)}`)
}
