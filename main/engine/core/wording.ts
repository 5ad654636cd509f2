import { inEnglish, type MessageKey, type Translator } from '@shared/messages'
import type { Remaining } from '../puzzle/puzzle'
import type { Envelope } from './setup'
import { segmentOf, type Show, type Token } from './state'

export type Money = (amount: number) => string

const SEGMENT_NAMES: MessageKey[] = [
  'segment.toss-up',
  'segment.triple',
  'segment.round',
  'segment.bonus',
  'segment.everyone',
  'segment.recap',
]

/** For the host's own controls, which are in English. */
export function listOf(items: string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`
}

/** A segment that still has a name from the templates is announced in the show's language. */
export function segmentName(show: Show, t: Translator): string {
  const { name } = segmentOf(show)
  const values = { number: Number(name.split(' ').at(-1)) }
  const key = SEGMENT_NAMES.find((each) => inEnglish(each, values) === name)
  return key ? t(key, values) : name
}

export function remainingNotice(remaining: Remaining, t: Translator): string | null {
  return remaining === 'both' ? null : t(`notice.${remaining}`)
}

export function letterLine(letter: string, count: number, each: number, t: Translator): string {
  if (count === 0) return t('line.miss', { letter })
  return t(each === 0 ? 'line.hit' : 'line.hit-pays', {
    letter,
    count,
    each: t.money(each),
    amount: t.money(count * each),
  })
}

/** A prize as it is spoken of in mid-sentence. Cash has no name. */
export function prizeName({ name, value }: Envelope, t: Translator): string {
  if (name === null) return t.money(value)
  const [first = '', ...rest] = name.split(' ')
  return t('part.prize', { name, first: rest.length > 0 ? first : '', rest: rest.join(' ') })
}

export function tokenName(token: Token, t: Translator): string {
  const { kind, value } = token
  if (kind === 'prize' || kind === 'car') return prizeName(token, t)
  const isDescribed = (kind === 'gift' || kind === 'half-car') && !t.isReworded(`name.${kind}`)
  return isDescribed ? t(`part.${kind}`, { amount: t.money(value) }) : t('part.token', { token: t(`name.${kind}`) })
}

/** For when it goes into a total. */
export function tokenWithValue(token: Token, t: Translator): string {
  const prize = tokenName(token, t)
  const isPriced = token.value > 0 && (token.kind !== 'gift' || t.isReworded('name.gift'))
  return isPriced ? t('part.worth', { prize, amount: t.money(token.value) }) : prize
}

/** For the host's own words, which may end in a mark already. */
export function exclaimed(text: string, t: Translator): string {
  return /[.!?…]$/.test(text) ? text : t('part.exclaimed', { text })
}

/** Whole sentences, one after another. */
export const sentences = (...each: (string | false | null | undefined)[]): string => each.filter(Boolean).join(' ')
