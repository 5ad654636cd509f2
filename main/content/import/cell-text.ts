import { decodeHTMLStrict } from 'entities'
import { unscramble } from '../../storage/decode'

const ENTITY = /&#?\w{1,32};/g

/** Bold from a chat, and colour from a terminal. HTML tags could be the host's own words, so they stay as text. */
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

/** A cell as its writer meant it. */
export function cellText(cell: string): string {
  const text = withoutMarkup(unscramble(cell))
  return text.includes('&') ? text.replace(ENTITY, decodeEntity) : text
}

/** What `cellText` turns back into this text. */
export function escapedCell(text: string): string {
  return text
    .replace(ENTITY, (entity) => (decodeEntity(entity) === entity ? entity : `&amp;${entity.slice(1)}`))
    .replace(MARKUP, (markup) => markup.replace(/[*[]/g, (sign) => `&#${sign.charCodeAt(0)};`))
}
