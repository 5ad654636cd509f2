import type { ImportChoices } from '@shared/importing'
import { filledIn, HEAD_ROWS, isFilled, shareOf, type Row } from './draft'
import { bestFor, hasTitleWord, isRemark, isUsualCategory, keyOf, opensWithTitle, roleOf, usesIn } from './headings'

export interface TableBody {
  header: Row | null
  body: Row[]
  /** The lines of titles and notes, and of a header that could be a puzzle. */
  skipped: number[]
}

const isNumeric = (cell = ''): boolean => /^\s*#?\d[\d\s.,:/-]*$/.test(cell)
const isPlaceholder = (cell: string): boolean => /^(col|column|field|spalte|colonne)\d+$/.test(keyOf(cell))

/** True of a row that names both columns, in words that no puzzle would use. */
export function isPlainlyHeader({ cells }: Row): boolean {
  const roles = cells.map(roleOf)
  const [answer, category] = [bestFor('answer', roles), bestFor('category', roles)]
  return answer !== undefined && category !== undefined && (answer.isSure || category.isSure)
}

/** Asked only of a table's first row, since "Title,CLUE" and "Thing,PUZZLE" are puzzles. */
function isLikelyHeader(row: Row, below: Row[]): boolean {
  const column = (index: number) => below.map(({ cells }) => cells[index] ?? '')
  const recurs = (cell: string, index: number) =>
    isFilled(cell) &&
    below.some(({ cells }) => keyOf(cells[index] ?? '') === keyOf(cell) && cells.join() !== row.cells.join())
  const namesAll = filledIn(row).every(roleOf) && bestFor('answer', row.cells.map(roleOf))?.isSure
  const isCategory = (cell: string, index: number) =>
    !namesAll && isUsualCategory(cell) && (!roleOf(cell) || shareOf(column(index), isUsualCategory) > 0.3)
  if (row.cells.some((cell, index) => recurs(cell, index) || isCategory(cell, index))) return false

  const filled = filledIn(row)
  if (filled.some(isNumeric)) return false
  const isNamed = (cell: string, index: number) => {
    const { role, isSure } = roleOf(cell) ?? {}
    // "Shape,Round" is a puzzle, unless the cells below it name rounds.
    if (role === 'round') return column(index).some((each) => isNumeric(each) || usesIn(each))
    return isSure && role !== 'other'
  }
  const hasAnswers = filled.every(roleOf) && filled.some((cell) => roleOf(cell)?.role === 'answer')
  if (row.cells.some(isNamed) || hasAnswers || filled.every(isPlaceholder)) return true
  return (
    filled.length > 1 &&
    below.length > 1 &&
    row.cells.some((cell, index) => isFilled(cell) && column(index).every(isNumeric))
  )
}

/** The index of the first row that is as full as a table's rows are, or 0 where those have one cell. */
function firstFullRow(rows: Row[]): number {
  const head = rows.slice(0, HEAD_ROWS * 4)
  const isFull = (row: Row) => filledIn(row).length > 1 && !isRemark(row.cells[0] ?? '')
  const first = head.findIndex(isFull)
  return first >= 0 && first < HEAD_ROWS && shareOf(head.slice(first), isFull) > 0.5 ? first : 0
}

/** The index of the header, or -1. */
function findHeader(rows: Row[]): number {
  const head = rows.slice(0, HEAD_ROWS)
  const plain = head.findIndex(isPlainlyHeader)
  if (plain >= 0) return plain
  // A one-cell header may come after a title, or above rows that have more cells.
  const lone = head.slice(0, 4).findIndex((row) => {
    const [cell = '', other] = filledIn(row)
    return (
      other === undefined && roleOf(cell)?.role === 'answer' && /^(answer|puzzle|phrase|solution)/i.test(cell.trim())
    )
  })
  const first = firstFullRow(rows)
  const row = head[first]
  if (row && isLikelyHeader(row, head.slice(first + 1))) return first
  const above = head[lone - 1]
  const isSetOff = above && ((head[lone]?.line ?? 0) > above.line + 1 || hasTitleWord(above.cells.join()))
  return first === 0 && isSetOff ? lone : -1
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
