import { decodeHTMLStrict } from 'entities'
import { unscramble } from '../decode'

const ENTITY = /&#?\w{1,32};/g

/** Styling from a web page, a chat or a terminal. On the board, its letters would be tiles to guess. */
const MARKUP =
  /<\/?(?:b|i|u|p|em|strong|span|div|font|br)(?: [^<>]{0,200})?\/?>|\*\*(\p{L}[^*]{0,200})\*\*|\p{Cc}\[[\d;]{0,20}m/giu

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
  return text.replace(MARKUP, (markup, bold?: string) => bold ?? (/^<br/i.test(markup) ? '\n' : ''))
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
    .replace(MARKUP, (markup) => markup.replace(/[<*[]/g, (sign) => `&#${sign.charCodeAt(0)};`))
}
