import { MAX_IMPORT_ROWS } from '@shared/importing'
import { Problem } from '../../../common/problem'
import { decodeText } from '../../../storage/decode'
import { isFilled, limit, putCell, rowLimiter, shareOf, type Grid, type Row, type Source } from './grid'
import { splitRows } from './split'

/** Empty lines and those of a JSON object count too. */
const MAX_LINES = 8 * MAX_IMPORT_ROWS

/** A chat or a web page puts these around what is copied from it. */
const CODE_FENCE = /^```\w* *$/gm

const ANKI_SETTING = /^#(separator|html|columns|tags|deck|notetype|\w+ column):(.*)/
const ANKI_SEPARATORS: Record<string, string> = {
  tab: '\t',
  comma: ',',
  semicolon: ';',
  pipe: '|',
  colon: ':',
  space: ' ',
}
const CLOZE = /\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}/

export function decoded(bytes: Uint8Array, encoding: string): string {
  let text: string
  try {
    text = decodeText(bytes, encoding)
  } catch (cause) {
    throw new Problem(`the encoding "${encoding}" is not known`, { cause })
  }
  // Old systems pad the end of a file with NUL or Ctrl+Z.
  let end = text.length
  while (text[end - 1] === '\0' || text[end - 1] === '\x1a') end--
  return text.slice(0, end).replace(CODE_FENCE, '')
}

export function linesOf(text: string): string[] {
  const lines = text.split(/\r\n?|\n/, MAX_LINES + 1)
  limit(lines.length, MAX_LINES, 'lines')
  // Files that were joined have a BOM each.
  return lines.map((line) => line.replace(/^\ufeff+/, ''))
}

/** A cloze card has both sides in one field. Its hidden word moves to the next, where other cards have their back. */
function openCloze(row: Row): Row {
  const column = row.cells.findIndex((cell) => CLOZE.test(cell))
  const [cell, next] = row.cells.slice(column)
  if (column < 0 || !cell) return row
  row.cells[column] = `${cell.replace(CLOZE, '___').replace(new RegExp(CLOZE, 'g'), '$1')} ${next ?? ''}`
  putCell(row, column + 1, CLOZE.exec(cell)?.[1] ?? '')
  return row
}

/** Anki starts an export with lines that give its separator and name some of its columns. */
function ankiGrid(lines: string[]): Grid {
  const count = lines.findIndex((line) => isFilled(line) && !ANKI_SETTING.test(line))
  const head = count < 0 ? lines : lines.slice(0, count)
  const settings = new Map(head.filter(isFilled).map((line) => ANKI_SETTING.exec(line)?.slice(1) as [string, string]))
  const named = settings.get('separator') || 'tab'
  const separator = Object.hasOwn(ANKI_SEPARATORS, named.toLowerCase()) ? ANKI_SEPARATORS[named.toLowerCase()] : named
  const header = { line: 0, cells: settings.get('columns')?.split(separator ?? '\t') ?? [] }
  for (const [name, value] of settings)
    if (name.endsWith(' column') && Number(value) >= 1) putCell(header, parseInt(value) - 1, name.slice(0, -7))
  const limited = rowLimiter()
  const rows = Array.from(splitRows(lines.fill('', 0, head.length), separator ?? '\t'), (row) =>
    openCloze(limited(row)),
  )
  return { headings: limited(header).cells, rows }
}

export function textSource(lines: string[]): Source {
  const [first = ''] = lines
  const start = lines.slice(0, 10).findIndex(isFilled)
  if (/^#(separator|html):/.test(lines[start] ?? '')) return { form: 'An Anki export', grids: [ankiGrid(lines)] }
  const [, separator] = /^"?sep=(.)"?[\s,;]*$/i.exec(first.slice(0, 1000)) ?? []
  if (separator) return { grids: [{ rows: [], lines: lines.with(0, ''), separator }] }
  // Quizlet can put all its cards on one line, with a semicolon after each.
  const cards = lines.slice(1).some(isFilled) ? [] : first.split(';', MAX_LINES).filter(isFilled)
  const areCards = cards.length > 2 && shareOf(cards, (card) => /\t|,\S| - /.test(card)) > 0.8
  return { grids: [{ rows: [], lines: areCards ? cards : lines }] }
}
