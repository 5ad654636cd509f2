import { filledIn, HEAD_ROWS, isFilled, shareOf, type Row } from './draft'
import { bestFor, isRemark, isUsualCategory, keyOf, roleOf, usesIn } from './headings'
import { hasTitleWord } from './titles'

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
export function firstFullRow(rows: Row[]): number {
  const head = rows.slice(0, HEAD_ROWS * 4)
  const isFull = (row: Row) => filledIn(row).length > 1 && !isRemark(row.cells[0] ?? '')
  const first = head.findIndex(isFull)
  return first >= 0 && first < HEAD_ROWS && shareOf(head.slice(first), isFull) > 0.5 ? first : 0
}

/** The index of the header, or -1. */
export function findHeader(rows: Row[]): number {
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
