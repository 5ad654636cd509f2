import { alphabetSchema, type Alphabet, type NamedAlphabet } from '@shared/puzzles'
import { Problem } from '../../common/problem'
import { letterOf } from '../../engine/puzzle/alphabet'
import { spell } from '../../engine/puzzle/spelling'
import type { Entry } from './mapping/entries'
import type { Draft, StatedAlphabet } from './reading'
import { causeIn } from './mapping/wording'

const ANSWERS_SAMPLED = 2000
const LONGEST_SAMPLE = 100

/** In many languages these are stressed vowels, not separate letters. */
const STRESSED = 'ÁÉÍÓÚ'

interface Choice {
  alphabet: Alphabet
  note?: string
}

const bare = ({ letters, vowels, given }: Alphabet): Alphabet => ({ letters, vowels, given })

/** The alphabets in which the sample's accented letters are letters of their own. */
function betterFits(answers: string[], usual: Alphabet, alphabets: NamedAlphabet[]): string[] {
  const isForeign = (letter: string) => /\p{L}/u.test(letter) && !(usual.letters + STRESSED).includes(letter)
  const foreign = answers.map((answer) => [...answer].filter(isForeign)).filter((letters) => letters.length > 0)
  const owned = alphabets.map(
    ({ letters }) => foreign.filter((each) => each.every((one) => letters.includes(one))).length,
  )
  const most = Math.max(...owned)
  if (most <= foreign.length / 2 || most < answers.length / 50) return []
  return alphabets.filter((_, index) => owned[index] === most).map(({ name }) => name)
}

function guess(entries: Entry[], usual: NamedAlphabet, alphabets: NamedAlphabet[]): Choice {
  const step = Math.ceil(entries.length / ANSWERS_SAMPLED)
  const answers = entries
    .filter((_, index) => index % step === 0)
    .map(({ answer }) => answer.slice(0, LONGEST_SAMPLE).normalize().toUpperCase())
  if (answers.every((answer) => /^[\s -~]*$/.test(answer))) return { alphabet: usual }

  const used = [...new Set(answers.join('').match(/\p{L}/gu))]
  const scores = alphabets.map((alphabet) => {
    const canCall = (letter: string) => [...spell(letter, alphabet).answer].every((each) => letterOf(each, alphabet))
    const beyond = new Set(used.filter((letter) => !canCall(letter)))
    return answers.filter((answer) => ![...answer].some((letter) => beyond.has(letter))).length
  })
  const best = alphabets[scores.indexOf(Math.max(...scores))] ?? usual
  if (best !== usual) return { alphabet: best, note: `The ${best.name} alphabet is used, to match the answers.` }

  const names = betterFits(answers, usual, alphabets).join(' or ')
  const note = `An accented letter is turned by its plain letter. To call it by itself, choose the ${names} alphabet.`
  return { alphabet: usual, ...(names && { note }) }
}

/** Text this short, with no vowels given, is taken for the name of an unknown language and not for its letters. */
const LONGEST_NAME = 14

const lettersIn = (text: string): string[] => text.slice(0, 1000).normalize().toUpperCase().match(/\p{L}/gu) ?? []

/** Whatever the file leaves out comes from the known alphabet that is most like it. */
function completeAlphabet(stated: StatedAlphabet, alphabets: NamedAlphabet[]): Alphabet | undefined {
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

export function chooseAlphabet(draft: Draft, chosen: Alphabet | undefined, alphabets: NamedAlphabet[]): Choice {
  const own = chosen ?? (draft.alphabet && completeAlphabet(draft.alphabet, alphabets))
  if (own) return { alphabet: bare(own) }
  const [usual] = alphabets
  if (!usual) throw new Problem('no alphabet is known')
  const { alphabet, note } = guess(draft.entries, usual, alphabets)
  const unknown = draft.alphabet && 'The alphabet that the file names is not known, so it was passed over.'
  return { alphabet: bare(alphabet), note: [unknown, note].filter(Boolean).join(' ') || undefined }
}
