import { MAX_CELL_LENGTH, MAX_IMPORT_CELLS, MAX_IMPORT_COLUMNS, MAX_IMPORT_ROWS } from '@shared/importing'
import { figure } from '@shared/tally'
import { Problem } from '../../../common/problem'

export interface Row {
  line: number
  cells: string[]
  /** The headings or keys that it stands under, outermost first. */
  sections?: string[]
  /** Set where the row cannot be read. */
  problem?: string
}

/** A sheet, a table, a list or a text. */
export interface Grid {
  name?: string
  isHidden?: boolean
  /** Where the format names the columns itself. */
  headings?: string[]
  /** Its cells hold no markup, so they are taken as they are. */
  isLiteral?: boolean
  rows: Row[]
  /** A text has these and no rows, since its separator is part of the mapping. */
  lines?: string[]
  /** The separator that the text declares. */
  separator?: string
}

/** What every reader makes of a file. */
export interface Source {
  /** Such as "An Excel workbook". Absent for a text, which is named for its separator. */
  form?: string
  /** What one of several grids is called. */
  noun?: 'sheet' | 'list' | 'part'
  grids: Grid[]
}

/** How far down a header is looked for. Titles and headers do not count towards the limit on rows. */
export const HEAD_ROWS = 50

export const isFilled = (cell: string | undefined): boolean => cell !== undefined && /\S/.test(cell)

export const filledIn = ({ cells }: Row): string[] => cells.filter(isFilled)

export function shareOf<Item>(items: readonly Item[], test: (item: Item) => unknown): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length
}

export function limit(count: number, most: number, what: string): void {
  if (count > most) throw new Problem(`it has more than ${figure(most)} ${what}`)
}

export const limitRows = (count: number, spare = 0): void => limit(count - spare, MAX_IMPORT_ROWS, 'rows')

export function refuseLongCell(line: number): never {
  throw new Problem(`a cell in line ${line} has more than ${figure(MAX_CELL_LENGTH)} characters`)
}

/** Leaves the cells before it empty. */
export function putCell({ cells }: Row, column: number, text: string): void {
  if (text === '') return
  limit(column + 1, MAX_IMPORT_COLUMNS, 'columns')
  while (cells.length < column) cells.push('')
  cells[column] = text
}

/** Every row of a file passes through one of these as it is made, so that a limit stops the reading at once. */
export function rowLimiter(): (row: Row) => Row {
  let [rows, cells] = [0, 0]
  return (row) => {
    limitRows(++rows, HEAD_ROWS)
    limit(row.cells.findLastIndex(isFilled) + 1, MAX_IMPORT_COLUMNS, 'columns')
    if (row.cells.length > MAX_IMPORT_COLUMNS) row.cells = row.cells.slice(0, MAX_IMPORT_COLUMNS)
    limit((cells += row.cells.length), MAX_IMPORT_CELLS, 'cells')
    if (row.cells.some(({ length }) => length > MAX_CELL_LENGTH)) refuseLongCell(row.line)
    return row
  }
}
