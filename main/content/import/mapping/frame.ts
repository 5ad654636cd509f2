import type { Mapping } from '@shared/importing'
import { filledIn, HEAD_ROWS, isFilled, shareOf, type Row } from '../readers/grid'
import { countTitleWords, isPlainlyHeader, isRemark, isUsualCategory } from './headings'
import { SURE } from './score'
import { scoreHeader, scoreTitle } from './score-head'

/** A table's rows, apart from its header and from the titles and notes around them. */
export interface Frame {
  header: Row | null
  body: Row[]
  /** The lines of titles and notes, and of a header that could be a puzzle. */
  skipped: number[]
  /** How likely each is, where 1 is even. */
  scores: Record<'hasTitle' | 'hasHeader', number>
}

const isRule = ({ cells }: Row): boolean =>
  cells.every((cell) => /^[\s\-=_*+:|]*$/.test(cell)) && /[-=_*]{3}/.test(cells.join())
export const isLone = (row: Row): boolean => isFilled(row.cells[0]) && filledIn(row).length === 1

/** The index of a row that shows, by what it is, that the table starts there. Otherwise 0. */
function plainStart(rows: Row[], isList: boolean): number {
  const head = rows.slice(0, HEAD_ROWS * 4)
  const header = head.slice(0, HEAD_ROWS).findIndex(({ cells }) => isPlainlyHeader(cells))
  if (header >= 0) return header
  const isFull = (row: Row) => filledIn(row).length > 1 && !isRemark(row.cells[0] ?? '')
  const full = isList ? -1 : head.findIndex(isFull)
  if (full >= 0 && full < HEAD_ROWS && shareOf(head.slice(full), isFull) > 0.5) return full
  const isSetOff = (row: Row, above?: Row) =>
    above && (row.line > above.line + 1 || countTitleWords(above.cells.join()))
  const isHeader = (row: Row) => /^\s*(answer|puzzle|phrase|solution)s?\s*$/i.test(filledIn(row).join())
  return Math.max(
    0,
    head.slice(0, 4).findIndex((row, index) => isHeader(row) && isSetOff(row, head[index - 1])),
  )
}

/** How many of the last rows are notes: they are about the file, or a blank line separates them from the table. */
function countFootnotes(rows: Row[]): number {
  const isNote = (row: Row) => isLone(row) || (isRemark(row.cells[0] ?? '') && !isUsualCategory(row.cells[1] ?? ''))
  const end = rows.findLastIndex((row) => !isNote(row)) + 1
  if (end === 0 || rows.length - end > 10 || shareOf(rows.slice(0, end).slice(-HEAD_ROWS), isLone) > 0.2) return 0
  const start = rows.slice(end).findIndex((row, index) => {
    const above = rows[end + index - 1]
    const isSetOff = row.line > (above?.line ?? 0) + (above?.cells.join().split('\n').length ?? 1)
    return isSetOff || (isLone(row) ? isRemark(row.cells[0] ?? '') : /^\W*totals?\W*\d[\d\W]*$/i.test(row.cells.join()))
  })
  return start < 0 ? 0 : rows.length - end - start
}

/** Files that were joined repeat their header, perhaps in another order. The rows under it are put in the first one's. */
function underOneHeader(header: Row, rows: Row[], skipped: Row[]): Row[] {
  const folded = (cell: string) => cell.trim().toLowerCase()
  const headings = header.cells.map(folded)
  const known = new Set(headings)
  let order: number[] | undefined
  return rows.flatMap((row) => {
    const { cells } = row
    if (
      cells.length !== headings.length ||
      !cells.every((cell) => known.has(folded(cell))) ||
      new Set(cells).size !== known.size
    )
      return order ? { ...row, cells: order.map((column) => cells[column] ?? '') } : row
    const again = cells.map(folded)
    order = again.join() === headings.join() ? undefined : headings.map((heading) => again.indexOf(heading))
    skipped.push(row)
    return []
  })
}

export function frame(all: Row[], choices: Partial<Mapping>, isList: boolean): Frame {
  const rows = all.filter((row) => row.problem ?? !isRule(row))
  const plain = plainStart(rows, isList)
  const isHeaded = isPlainlyHeader(rows[plain]?.cells ?? [])
  const titleScore = plain > 0 ? SURE : isHeaded ? 0 : scoreTitle(rows.slice(0, HEAD_ROWS))
  const hasTitle = choices.hasTitle ?? titleScore > 1
  const start = isHeaded ? plain : hasTitle ? Math.max(1, plain) : 0
  const [first, ...next] = rows.slice(start, start + HEAD_ROWS)
  const headerScore = first ? scoreHeader(first, next) : 0
  const header = (choices.hasHeader ?? headerScore > 1) ? (first ?? null) : null

  // Two files that were joined may have their only header in the middle.
  const isAsFull = (row: Row) => filledIn(row).length > 1 && row.cells.length === first?.cells.length
  function isData(row: Row): boolean {
    if (choices.hasTitle !== undefined && start === 1) return !hasTitle
    if (row.cells.some(isUsualCategory) && !/^\s*title:?\s*$/i.test(row.cells[0] ?? '')) return !header || isAsFull(row)
    return !hasTitle || (header ? start > 5 && isAsFull(row) : !isFilled(row.cells[0]) && isFilled(first?.cells[0]))
  }
  const isComment = (row: Row) => !isList && /^\s*(#+\s|\/\/)/.test(row.cells[0] ?? '') && !isAsFull(row)

  const [above, below] = [rows.slice(0, start), rows.slice(header ? start + 1 : start)]
  const footnotes = isList ? [] : below.splice(below.length - countFootnotes(below))
  const skipped = [...above.filter((row) => !isData(row)), ...below.filter(isComment), ...footnotes]
  if (header && choices.hasHeader === undefined && !isHeaded) skipped.push(header)
  const body = [...above.filter(isData), ...below.filter((row) => !isComment(row))]
  return {
    header,
    body: header ? underOneHeader(header, body, skipped) : body,
    skipped: skipped.map(({ line }) => line),
    scores: { hasTitle: titleScore, hasHeader: headerScore },
  }
}
