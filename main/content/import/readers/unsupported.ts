import { Problem } from '../../../common/problem'
import { isFilled, shareOf } from './grid'

const AS_TABLE = 'save it as XLSX or CSV'
const AS_TEXT = 'save it as plain text, or paste its phrases'

/** By a file's first bytes, read as Latin-1. */
const SIGNATURES: [RegExp, string][] = [
  [/^\xd0\xcf.\xe0\xa1\xb1/, `it is an old Office file or has a password; save it as XLSX or DOCX, with no password`],
  [/^%PDF-/, `it is a PDF; ${AS_TEXT}`],
  [/^\{\\rtf/, `it is rich text; ${AS_TEXT}`],
  [
    /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF[^]{4}WEBP|[^]{4}ftyp(hei|avif))/,
    `it is a picture; type its phrases, and ${AS_TABLE}`,
  ],
  [/^([^ -\xff]\x8b|7z\xbc\xaf|Rar![^ -~\s])/, 'it is an archive; unpack it first'],
]

const startOf = (bytes: Uint8Array): string => Buffer.from(bytes.subarray(0, 64)).toString('latin1')

export const isZip = (bytes: Uint8Array): boolean => ['PK\x03\x04', 'PK\x05\x06'].includes(startOf(bytes).slice(0, 4))

export function refuseUnsupported(bytes: Uint8Array): void {
  const start = startOf(bytes)
  const found = SIGNATURES.find(([signature]) => signature.test(start))
  if (found) throw new Problem(found[1])
}

/** Any first tag but one that styles a cell's text. */
const MARKUP =
  /^\s*<(?!(b|i|u|p|a|em|strong|span|font|div|img|br)\b[^-:])([?!]|[\p{L}_][\w:.-]*(\s[^<>]*)?\/?>[^]*(<\/|\/>))|^\s*<(html|table)/iu
const CODE_LINE =
  /^\s*(import .*['"];?$|(export |async )*(function|def)\b.*\(|(export )?(const|let|var) [\w$]+\s*=.*[;[{(]$|[}\])]+[;,]?$)|([)=:>] ?\{|\);)$/

export const CODE = `it is JavaScript or other code, and not one plain list; save the list as JSON or CSV`

export function refuseUnsupportedText(text: string): void {
  const start = text.slice(0, 4000)
  const lines = start.split('\n').filter(isFilled)
  if (!isFilled(text)) throw new Problem('it is empty')
  if (start.includes('\0\0\0') || (start.match(/[^\P{Cc}\s]/gu)?.length ?? 0) > 3 + start.length / 25) {
    const isWide = /(\p{Cc}[^]){4}/u.test(start) && !start.includes('\0\0')
    throw new Problem(isWide ? 'it looks like UTF-16 with no BOM; choose that encoding' : `it is not text; ${AS_TABLE}`)
  }
  if (MARKUP.test(start)) throw new Problem(`it is a web page or XML; open it in a spreadsheet and ${AS_TABLE}`)
  if (shareOf(lines, (line) => CODE_LINE.test(line.trimEnd())) >= 0.25) throw new Problem(CODE)
}

export function causeForZip(names: string[]): string {
  const has = (start: string) => names.some((name) => name.startsWith(start))
  if (has('ppt/')) return `it is a PowerPoint file; ${AS_TEXT}`
  if (has('content.xml')) return 'it is an OpenDocument file, but no spreadsheet; save it as DOCX or plain text'
  if (has('Index/')) return `it is a Numbers or Pages file; ${AS_TABLE}`
  if (has('xl/')) return `it is a kind of workbook that cannot be read; ${AS_TABLE}`
  return 'it is an archive; unpack it first'
}
