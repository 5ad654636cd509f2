import type { ImportChoices } from '@shared/importing'
import { filledIn, HEAD_ROWS, isFilled, shareOf, type Row } from './draft'
import { findHeader, firstFullRow, isPlainlyHeader } from './header'
import { isRemark, isUsualCategory } from './headings'
import { opensWithTitle } from './titles'

export interface TableBody {
  header: Row | null
  body: Row[]
  /** The lines of titles and notes, and of a header that could be a puzzle. */
  skipped: number[]
}

const isRule = ({ cells }: Row): boolean =>
  cells.every((cell) => /^[\s\-=_*+:|]*$/.test(cell)) && /[-=_*]{3}/.test(cells.join())
const isComment = (row: Row): boolean => /^\s*(#+\s|\/\/)/.test(row.cells[0] ?? '')
const isLone = (row: Row): boolean => isFilled(row.cells[0]) && filledIn(row).length === 1

/** How many of the last rows are notes: they are about the file, or a blank line separates them from the table. */
function countFootnotes(rows: Row[]): number {
  const isNote = (row: Row) => isLone(row) || (isRemark(row.cells[0] ?? '') && !isUsualCategory(row.cells[1] ?? ''))
  const end = rows.findLastIndex((row) => !isNote(row)) + 1
  if (end === 0 || rows.length - end > 10 || shareOf(rows.slice(0, end).slice(-HEAD_ROWS), isLone) > 0.2) return 0
  const start = rows.slice(end).findIndex((row, index) => {
    const above = rows[end + index - 1]
    const lastLine = (above?.line ?? 0) + (above?.cells.join().split('\n').length ?? 1) - 1
    const isSetOff = row.line > lastLine + 1
    return isLone(row)
      ? isSetOff || isRemark(row.cells[0] ?? '')
      : isSetOff || /^\W*totals?\W*\d[\d\W]*$/i.test(row.cells.join())
  })
  return start < 0 ? 0 : rows.length - end - start
}

/** Separates a table's rows from its header, and from the titles and notes around them. */
export function bodyOf(all: Row[], { hasHeader }: ImportChoices, isList: boolean): TableBody {
  const rows = all.filter((row) => row.problem ?? !isRule(row))
  const found = findHeader(rows)
  const first = isList ? 0 : firstFullRow(rows) || Number(!hasHeader && opensWithTitle(rows))
  const start = found >= 0 ? found : first
  const header = (hasHeader ?? found >= 0) ? (rows[start] ?? null) : null

  // Two files that were joined may have their only header in the middle.
  const above = rows.slice(0, start)
  const isAsFull = (row: Row) => filledIn(row).length > 1 && row.cells.length === rows[start]?.cells.length
  const isData = (row: Row) =>
    row.cells.some(isUsualCategory) && !/^\s*title:?\s*$/i.test(row.cells[0] ?? '')
      ? found < 0 || isAsFull(row)
      : found < 0
        ? !isFilled(row.cells[0]) && isFilled(rows[start]?.cells[0])
        : above.length > 5 && isAsFull(row)

  const below = rows.slice(header ? start + 1 : start)
  const footnotes = isList ? [] : below.splice(below.length - countFootnotes(below))
  const isSkipped = (row: Row) =>
    !isList && isComment(row) && (isLone(row) || row.cells.length !== rows[start]?.cells.length)
  const skipped = [...above.filter((row) => !isData(row)), ...below.filter(isSkipped), ...footnotes]
  if (header && hasHeader === undefined && !isPlainlyHeader(header)) skipped.push(header)
  const body = [...above.filter(isData), ...below.filter((row) => !isSkipped(row))]
  return { header, body, skipped: skipped.map(({ line }) => line) }
}
