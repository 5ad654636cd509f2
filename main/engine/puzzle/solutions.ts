import type { Alphabet } from '@shared/puzzles'
import { letterOf } from './alphabet'
import { NUMBER_WORDS, type NumberWords } from './number-words'
import { spell } from './spelling'

/** A number, with the ending of an ordinal or a decade if it has one. */
const NUMBER = /(\d+(?:(?:ST|ND|RD|TH|'?S|[ºª]|E|ER|[EÈ]?RE|[EÈ]ME)(?!\p{L}))?)/u
const LONGEST_SPELLED = 12

/** Whether `said` is `written`, where each of its numbers may have been said in words. */
function isReadingOf(said: string, written: string, alphabet: Alphabet, { say }: NumberWords): boolean {
  const bare = (text: string): string =>
    [...text].map((character) => (/\d/.test(character) ? character : (letterOf(character, alphabet) ?? ''))).join('')
  const heard = bare(said)
  // After each part, keep every position in `said` at which the next part could start.
  let places = [0]
  for (const [index, part] of written.split(NUMBER).entries()) {
    const digits = index % 2 === 1 ? part.replace(/\D/g, '') : null
    const spelled = digits === null || digits.length > LONGEST_SPELLED ? [] : say(digits, part.slice(digits.length))
    const ways = [part, ...spelled.map((words) => spell(words, alphabet).answer)].map(bare)
    places = [
      ...new Set(places.flatMap((at) => ways.flatMap((way) => (heard.startsWith(way, at) ? at + way.length : [])))),
    ]
  }
  return places.includes(heard.length)
}

/**
 * Letters and numbers count, and nothing else. A number or `&` may be spelled out on either side, in the show's
 * language or in English, since a show in one may play puzzles in the other.
 */
export function isSolution(guess: string, answer: string, alphabet: Alphabet, language = 'en'): boolean {
  const languages = [...new Set([language, 'en'])].flatMap((each) => NUMBER_WORDS[each] ?? [])
  return languages.some((words) =>
    ['', ` ${words.and} `].some((and) => {
      const [typed = '', right = ''] = [guess, answer].map((text) =>
        spell(text.replaceAll('&', and), alphabet).answer.replace(words.thousands, ''),
      )
      return isReadingOf(typed, right, alphabet, words) || isReadingOf(right, typed, alphabet, words)
    }),
  )
}
