import type { TokenKind } from '@shared/vocabulary'
import type { Remaining } from '../puzzle/puzzle'
import type { Token } from './state'

export type Money = (amount: number) => string

export const REMAINING_NOTICES: Record<Remaining, string | null> = {
  both: null,
  consonants: 'No vowels remain',
  vowels: 'Only vowels remain',
  nothing: 'Every letter is up',
}

export function listOf(items: string[], joiner = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`
}

/** For a prize's name in mid-sentence: "A camper van" becomes "a camper van". */
export function inSentence(name: string): string {
  return name.replace(/^(A|An|The) /, (article) => article.toLowerCase())
}

export function tokenName({ kind, name, value }: Token, money: Money): string {
  const names: Partial<Record<TokenKind, string>> = {
    prize: inSentence(name),
    car: inSentence(name),
    gift: `a gift worth ${money(value)}`,
    'half-car': 'half a car',
  }
  return names[kind] ?? `the ${name}`
}

/** For when it goes into a total. */
export function tokenWithValue(token: Token, money: Money): string {
  const isPriced = token.kind !== 'gift' && token.value > 0
  return tokenName(token, money) + (isPriced ? ` worth ${money(token.value)}` : '')
}

/** For the host's own words, which may end in a mark already. */
export function exclaimed(text: string): string {
  return /[.!?…]$/.test(text) ? text : `${text}!`
}
