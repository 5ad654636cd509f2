import { alphabetSchema, type Alphabet, type NamedAlphabet } from '@shared/puzzles'
import { Problem } from '../../common/problem'
import { letterOf } from '../../engine/puzzle/alphabet'
import { causeIn } from './wording'

/** As a file gives it. `letters` may be an alphabet's name, and any of the three may be empty. */
export interface StatedAlphabet extends Alphabet {
  /** If set, an invalid alphabet stops the import and this line is reported. Otherwise it is ignored. */
  line?: number
}

/** Text this short, with no vowels given, is taken for the name of an unknown language and not for its letters. */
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
