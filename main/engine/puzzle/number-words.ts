import * as german from 'n2words/de-DE'
import { toCardinal, toOrdinal } from 'n2words/en-US'
import * as spanish from 'n2words/es-ES'
import * as french from 'n2words/fr-FR'
import * as italian from 'n2words/it-IT'
import * as polish from 'n2words/pl-PL'

export interface NumberWords {
  /** What `&` stands for. */
  and: string
  /** What parts the thousands in a written number. */
  thousands: RegExp
  /** The ways to say a number. `ending` is what makes it an ordinal or a decade, such as TH. */
  say(digits: string, ending: string): string[]
}

/** As a year or a room number is said: nineteen eighty-four, nineteen oh five, one oh one. */
function inPairs(digits: string): string[] {
  const [, high, low = ''] = /^([1-9]\d?)(\d\d)$/.exec(digits) ?? []
  if (high === undefined) return []
  return [`${toCardinal(high)} ${low === '00' ? 'hundred' : (low.startsWith('0') ? 'oh ' : '') + toCardinal(low)}`]
}

function sayInEnglish(digits: string, ending: string): string[] {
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
  return ending.endsWith('S')
    ? ways.map((words) => `${words.replace(/y$/, 'ie')}s`)
    : ways.map((words) => words + ending)
}

interface Speller {
  toCardinal(digits: string): string
  toOrdinal(digits: string): string
}

/**
 * Several languages write an ordinal as a bare number, so either reading is taken. `forms` lists what else a part of
 * the word may be, mostly to agree with its noun.
 */
function wordsBy(speller: Speller, and: string, forms: [RegExp, ...string[]][], more?: (digits: string) => string[]) {
  function say(digits: string, ending: string): string[] {
    const ordinal = Number(digits) > 0 ? [speller.toOrdinal(digits)] : []
    const oneByOne = [...digits].map((digit) => speller.toCardinal(digit)).join(' ')
    const ways = ending ? ordinal : [speller.toCardinal(digits), oneByOne, ...ordinal, ...(more?.(digits) ?? [])]
    return forms.reduce(
      (all, [part, ...others]) => [
        ...new Set(all.flatMap((way) => [way, ...others.map((each) => way.replace(part, each))])),
      ],
      ways,
    )
  }
  return { and, thousands: /(?<=\d)[,. ](?=\d{3}(?!\d))/g, say }
}

/** Neunzehnhundertvierundachtzig. */
function germanYear(digits: string): string[] {
  const [, high, low] = /^(1[1-9])(\d\d)$/.exec(digits) ?? []
  return high && low ? [`${german.toCardinal(high)}hundert${low === '00' ? '' : german.toCardinal(low)}`] : []
}

export const NUMBER_WORDS: Partial<Record<string, NumberWords>> = {
  en: { and: 'AND', thousands: /(?<=\d)[,.](?=\d{3}(?!\d))/g, say: sayInEnglish },
  es: wordsBy(spanish, 'Y', [
    [/(?<=un|er)o$/, '', 'a'],
    [/(?<=[dtmv])o$/, 'a'],
    [/ientos/g, 'ientas'],
    [/(?<=mil) (?=un)/, ' y '],
  ]),
  fr: wordsBy(french, 'ET', [
    [/un$/, 'une'],
    [/premier$/, 'première'],
    [/^deuxième$/, 'second', 'seconde'],
    [/(?<=mille) (?=un)/, ' et '],
  ]),
  de: wordsBy(
    german,
    'UND',
    [
      [/eins$/, 'ein', 'eine', 'einer', 'einen', 'einem'],
      [/te$/, 'ter', 'ten', 'tes', 'tem'],
      [/^ein(?=hundert|tausend)/, ''],
      [/(?<=hundert|tausend)(?=ein)/, 'und'],
    ],
    germanYear,
  ),
  it: wordsBy(italian, 'E', [
    [/uno$/, 'un', 'una'],
    [/(?<=[mdzv]|r?[rns]t)o$/, 'a'],
    [/(?<=mille) ?(?=un)/, ' e '],
  ]),
  pl: wordsBy(polish, 'I', [
    [/jeden$/, 'jedna', 'jedno', 'jednej'],
    [/dwa$/, 'dwie', 'dwaj', 'dwóch'],
    [/(?<=[tmz])y$/, 'a', 'e', 'ego'],
  ]),
}
