import { MAX_CATEGORY_LENGTH } from '@shared/puzzles'
import { BOARD_COLUMNS } from '@shared/vocabulary'
import { cellText } from '../readers/cell-text'
import { isFilled, shareOf } from '../readers/grid'
import { headingOf, isGrade, isUsualCategory, optionsIn, usesIn, type Heading } from './headings'
import { ramp } from './score'
import { ROWS_SAMPLED, type Table } from './table'

const BOARD_TILES = 52
const CELLS_SAMPLED = 10_000

/** Not a number, a date, a code, a grade or an address. */
const isWording = (cell: string): boolean =>
  /\p{L}/u.test(cell) &&
  !isGrade(cell) &&
  !/^(https?:|\S+@\S+$|[a-z]{0,3}[-_#]?\d[\w:.+-]*$|(true|false|yes|no|n\/a|null)$)/i.test(cell)

const asks = (cell: string): boolean => /\?$|___|(\.\.\.|…|:)$/.test(cell) && !isUsualCategory(cell)

/** What a column's cells are like. Each figure but `length` is a share, from 0 to 1. */
function profileOf(
  column: number,
  title: string,
  heading: Heading | undefined,
  all: string[],
  rowCount: number,
  sampled: number,
) {
  const step = Math.ceil(all.length / sampled)
  const cells = all.filter((_, index) => index % step === 0).map((cell) => cellText(cell.slice(0, 400)).normalize())
  const share = (test: (cell: string) => unknown) => shareOf(cells, test)
  const usual = share(isUsualCategory)
  const recurs =
    cells.length > 0 ? ramp(1 - new Set(cells.map((cell) => cell.toLowerCase())).size / cells.length, 0.1, 0.5) : 0
  const isRound = share(usesIn) >= 0.8
  return {
    column,
    title,
    heading,
    cells,
    isRound,
    isText: share(isWording) >= 0.5 && !isRound,
    filled: all.length / Math.max(1, rowCount),
    length: cells.reduce((sum, cell) => sum + cell.length, 0) / Math.max(1, cells.length),
    fits: share((cell) => cell.length <= BOARD_TILES),
    fitsRow: share((cell) => cell.length <= BOARD_COLUMNS),
    long: share((cell) => cell.length > MAX_CATEGORY_LENGTH),
    single: share((cell) => !/\s/.test(cell)),
    capitals: share((cell) => cell === cell.toUpperCase()),
    lower: share((cell) => /^\p{Ll}/u.test(cell)),
    asks: share(asks),
    usual,
    recurs,
    /** How much it looks like a column of categories. */
    groups: Math.max(usual, recurs),
  }
}

export type Profile = ReturnType<typeof profileOf>

/** Every row is looked at, so that a column which is filled only here and there is not missed. */
export function profilesOf({ header, body, isList }: Pick<Table, 'header' | 'body' | 'isList'>): Profile[] {
  const halved = isList ? body.filter(({ cells }) => cells.length > 1) : []
  const rows = halved.length > 0 ? halved : body
  const columns: string[][] = Array.from({ length: Math.max(1, header?.cells.length ?? 0) }, () => [])
  for (const { cells, problem } of rows) {
    while (columns.length < cells.length) columns.push([])
    if (!problem) cells.forEach((cell, column) => isFilled(cell) && columns[column]?.push(cell))
  }
  const sampled = Math.min(ROWS_SAMPLED, CELLS_SAMPLED / columns.length)
  const options = optionsIn(header?.cells ?? [])
  return columns.map((cells, column) => {
    const title = header?.cells[column] ?? ''
    return profileOf(column, title, options.includes(column) ? 'other' : headingOf(title), cells, rows.length, sampled)
  })
}
