import { withoutMarkup } from './cell-text'

const SIGN = /^(?:[-*+–—>]\s+(?:\[[ x]\]\s+)?|[•◦▪‣·●○■]\s*)/
const NUMBER = /^\(?(\d{1,6})(?:([.)])(?:\s+|(?=\p{L}))|(?::|\s-)\s+)/u

const plain = (text: string): string => withoutMarkup(text).trim()

/** Only for guessing a format, since it removes any leading number. For answers, use `withoutBullets`. */
export const withoutBullet = (text: string): string => plain(text).replace(SIGN.test(plain(text)) ? SIGN : NUMBER, '')

/** Removes a number only if it is small and ends in "." or ")", or is in a sequence, so "2001: A Space…" is kept. */
export function withoutBullets(lines: string[]): string[] {
  const texts = lines.map(plain)
  const numbered = texts.flatMap((text, index) => {
    const match = NUMBER.exec(text)
    return match ? { index, number: Number(match[1]), hasStop: match[2] !== undefined } : []
  })
  const bare = texts.map((text) => text.replace(SIGN, ''))
  for (const [place, { index, number, hasStop }] of numbered.entries()) {
    const isInRun = numbered[place - 1]?.number === number - 1 || numbered[place + 1]?.number === number + 1
    const mayBeYear = !hasStop && number > 999 && number > lines.length
    if ((hasStop && number < 100) || (isInRun && !mayBeYear)) bare[index] = texts[index]?.replace(NUMBER, '') ?? ''
  }
  return bare
}
