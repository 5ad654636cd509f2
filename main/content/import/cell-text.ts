import { decodeHTMLStrict } from 'entities'
import { unscramble } from '../../storage/decode'

const ENTITY = /&#?\w{1,32};/g

/** Markdown bold and terminal colour codes. HTML tags stay, since they could be part of a puzzle. */
const MARKUP = /\*\*(\p{L}[^*]{0,200})\*\*|\p{Cc}\[[\d;]{0,20}m/gu

/** A file that was put into capitals has entities such as `&EACUTE;`. */
function decodeEntity(entity: string): string {
  const decoded = decodeHTMLStrict(entity)
  if (decoded !== entity) return decoded
  const lower = decodeHTMLStrict(entity.toLowerCase())
  return lower === entity.toLowerCase() ? entity : lower.toUpperCase()
}

export function endsWithEntity(text: string): boolean {
  const [entity] = /&#?\w+;$/.exec(text) ?? []
  return entity !== undefined && decodeEntity(entity) !== entity
}

export function withoutMarkup(text: string): string {
  return text.replace(MARKUP, '$1')
}

export function cellText(cell: string): string {
  const text = withoutMarkup(unscramble(cell))
  return text.includes('&') ? text.replace(ENTITY, decodeEntity) : text
}

/** Escapes text so that `cellText` returns it unchanged. */
export function escapedCell(text: string): string {
  return text
    .replace(ENTITY, (entity) => (decodeEntity(entity) === entity ? entity : `&amp;${entity.slice(1)}`))
    .replace(MARKUP, (markup) => markup.replace(/[*[]/g, (sign) => `&#${sign.charCodeAt(0)};`))
}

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
