import { Problem } from '../../common/problem'

const AS_TABLE = 'save it as XLSX or CSV'
const AS_TEXT = 'save it as plain text, or paste its phrases'

/** By a file's first bytes, read as Latin-1. */
const SIGNATURES: [RegExp, string][] = [
  [/^\xd0\xcf.\xe0\xa1\xb1/, `it is an old Office file or has a password; ${AS_TABLE}, with no password`],
  [/^%PDF-/, `it is a PDF; ${AS_TEXT}`],
  [/^\{\\rtf/, `it is rich text; ${AS_TEXT}`],
  [
    /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF[^]{4}WEBP|[^]{4}ftyp(hei|avif))/,
    `it is a picture; type its phrases, and ${AS_TABLE}`,
  ],
  [/^([^ -\xff]\x8b|7z\xbc\xaf|Rar![^ -~\s])/, 'it is an archive; unpack it first'],
  [
    /^(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table)/i,
    `it is a web page or XML; open it in a spreadsheet and ${AS_TABLE}`,
  ],
]

const startOf = (bytes: Uint8Array): string => Buffer.from(bytes.subarray(0, 64)).toString('latin1')

export const isZip = (bytes: Uint8Array): boolean => ['PK\x03\x04', 'PK\x05\x06'].includes(startOf(bytes).slice(0, 4))

export function refuseUnsupported(bytes: Uint8Array): void {
  const start = startOf(bytes)
  const found = SIGNATURES.find(([signature]) => signature.test(start))
  if (found) throw new Problem(found[1])
}

export function causeForZip(names: string[]): string {
  const has = (start: string) => names.some((name) => name.startsWith(start))
  if (has('word/') || has('ppt/')) return `it is a Word or PowerPoint file; ${AS_TEXT}`
  if (has('content.xml')) return `it is an OpenDocument file; ${AS_TABLE}`
  if (has('Index/')) return `it is a Numbers or Pages file; ${AS_TABLE}`
  if (has('xl/')) return `it is a kind of workbook that cannot be read; ${AS_TABLE}`
  return 'it is an archive; unpack it first'
}
