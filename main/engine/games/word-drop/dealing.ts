import { chanceFor, pick, shuffled } from '../../core/chance'

// prettier-ignore
export const LETTERS_PER_THOUSAND = {
  E: 126, T: 90, A: 82, O: 75, I: 70, N: 67, S: 63, H: 61, R: 60, D: 43, L: 40, C: 28, U: 28,
  M: 24, W: 24, F: 22, G: 20, Y: 20, P: 19, B: 15, V: 10, K: 8, J: 2, X: 1, Q: 1, Z: 1,
}

const ENGLISH = Object.entries(LETTERS_PER_THOUSAND).flatMap(([letter, count]) => [...letter.repeat(count)])
const RESHUFFLES = 20

export type Dealer = { kind: 'english' } | { kind: 'words'; words: string[]; inOrder: boolean }

export interface Deal {
  /** The word that the letters spell, if they are a level's. */
  word: string | null
  letters: string[]
}

/** The result is never the word itself, nor its reverse, which would spell itself with no move at all. */
function scrambled(word: string, ...key: (string | number)[]): string[] {
  const chance = chanceFor(...key)
  const spellsItself = (letters: string[]) => [letters, letters.toReversed()].some((each) => each.join('') === word)
  let letters = [...word]
  for (let tries = 0; tries < RESHUFFLES && spellsItself(letters); tries++) letters = shuffled(letters, chance)
  return letters
}

/** A run's deal number `count`, from 0. A level goes through all its words before one comes again. */
export function dealOf(dealer: Dealer, seed: number, count: number): Deal {
  if (dealer.kind === 'english') return { word: null, letters: [pick(ENGLISH, chanceFor(seed, 'letter', count))] }
  const { words, inOrder } = dealer
  const order = inOrder ? words : shuffled(words, chanceFor(seed, 'words', Math.floor(count / words.length)))
  const word = order[count % words.length] ?? ''
  return { word, letters: inOrder ? [...word] : scrambled(word, seed, 'shuffle', count) }
}
