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

/** Repairs a cell's encoding, and removes its markup and HTML entities. */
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
