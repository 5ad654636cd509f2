import type { Alphabet } from '@shared/puzzles'
import { toCardinal, toOrdinal } from 'n2words/en-US'
import { letterOf } from './alphabet'
import { spell } from './spelling'

/** A number, with the ending of an ordinal or a decade if it has one. */
const NUMBER = /(\d+(?:(?:ST|ND|RD|TH|'?S)(?!\p{L}))?)/u
const LONGEST_SPELLED = 12

/** As a year or a room number is said: nineteen eighty-four, nineteen oh five, one oh one. */
function inPairs(digits: string): string[] {
  const [, high, low = ''] = /^([1-9]\d?)(\d\d)$/.exec(digits) ?? []
  if (high === undefined) return []
  return [`${toCardinal(high)} ${low === '00' ? 'hundred' : (low.startsWith('0') ? 'oh ' : '') + toCardinal(low)}`]
}

/** The ways to say a number in English. */
function inWords(digits: string, ending: string): string[] {
  if (digits.length > LONGEST_SPELLED) return []
  if (/^(ST|ND|RD|TH)$/.test(ending)) return Number(digits) > 0 ? [toOrdinal(digits)] : []
  const whole = [toCardinal(digits), toCardinal(digits, { and: true })]
  const oneByOne = [...digits].map((digit) => toCardinal(digit)).join(' ')
  const ways = [
    ...whole,
    ...whole.flatMap((words) => (words.startsWith('one ') ? [words.slice(4), `a ${words.slice(4)}`] : [])),
    ...inPairs(digits),
    oneByOne,
    oneByOne.replaceAll('zero', 'oh'),
    oneByOne.replace('zero zero', 'double oh'),
  ]
  return ending === '' ? ways : ways.map((words) => `${words.replace(/y$/, 'ie')}s`)
}

/** Whether `said` is `written`, where each of its numbers may have been said in words. */
function isReadingOf(said: string, written: string, alphabet: Alphabet): boolean {
  const bare = (text: string): string =>
    [...text].map((character) => (/\d/.test(character) ? character : (letterOf(character, alphabet) ?? ''))).join('')
  const heard = bare(said)
  // After each part, keep every position in `said` at which the next part could start.
  let places = [0]
  for (const [index, part] of written.split(NUMBER).entries()) {
    const digits = index % 2 === 1 ? part.replace(/\D/g, '') : null
    const spelled = digits === null ? [] : inWords(digits, part.slice(digits.length))
    const ways = [bare(part), ...spelled.map((words) => words.toUpperCase().replace(/[^A-Z]/g, ''))]
    places = [
      ...new Set(places.flatMap((at) => ways.flatMap((way) => (heard.startsWith(way, at) ? at + way.length : [])))),
    ]
  }
  return places.includes(heard.length)
}

/** Letters and numbers count, and nothing else. A number or `&` may be spelled out on either side. */
export function isSolution(guess: string, answer: string, alphabet: Alphabet): boolean {
  return ['', ' AND '].some((and) => {
    const [typed = '', right = ''] = [guess, answer].map((text) =>
      spell(text.replaceAll('&', and), alphabet).answer.replace(/(?<=\d)[,.](?=\d{3}(?!\d))/g, ''),
    )
    return isReadingOf(typed, right, alphabet) || isReadingOf(right, typed, alphabet)
  })
}
