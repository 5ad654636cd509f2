import { decodeHTMLStrict } from 'entities'

const ENTITY = /&#?\w{1,32};/g
const TAG = /<\/?([a-z][a-z\d]{0,9})(?:\s[^<>]*)?\/?>/gi
const BREAKING_TAG = /^(br|p|div|li|tr)$/i

/** Markdown's bold, a terminal's colours and Anki's sounds. */
const STYLING = /\*\*(\p{L}[^*]{0,200})\*\*|\p{Cc}\[[\d;]{0,20}m|\[sound:[^\]]{0,200}\]/gu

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

export const withoutStyling = (text: string): string => text.replace(STYLING, '$1')

/** What a reader would see of a cell. */
export function cellText(cell: string): string {
  if (!/[<&*[]/.test(cell)) return cell.trim()
  const bare = withoutStyling(cell).replace(TAG, (_, name: string) => (BREAKING_TAG.test(name) ? '\n' : ''))
  return bare.replace(ENTITY, decodeEntity).trim()
}

/** Escapes text so that `cellText` returns it unchanged. */
export function escapedCell(text: string): string {
  const escaped = (markup: string) => markup.replace(/[*[<]/g, (sign) => `&#${sign.charCodeAt(0)};`)
  return text
    .replace(ENTITY, (entity) => (decodeEntity(entity) === entity ? entity : `&amp;${entity.slice(1)}`))
    .replace(STYLING, escaped)
    .replace(TAG, escaped)
}
