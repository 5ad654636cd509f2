import type { Mapping } from '@shared/importing'
import { filledIn, HEAD_ROWS, isFilled, putCell, rowLimiter, shareOf, type Grid, type Row } from '../readers/grid'
import { splitRows } from '../readers/split'
import { frame, isLone, type Frame } from './frame'
import { headingOf, isGrade, isUsualCategory, optionsIn, usesIn } from './headings'
import { isListSeparator, readList, withoutBullets, type Listing } from './list'

export const ROWS_SAMPLED = 300

export interface Table extends Frame, Pick<Listing, 'unmarked'> {
  /** In a list, a line with no separator is an answer, whichever side the others have theirs on. */
  isList: boolean
}

/** People type these inside a cell too, and leave out the quotes. */
export const isPunctuation = (separator: string | null | undefined): boolean => separator === ',' || separator === ';'

export function usualWidth(rows: Row[]): number {
  const counts = new Map<number, number>()
  for (const { cells } of rows) if (cells.length > 1) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1)
  return [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0]?.[0] ?? 1
}

const isSpaced = (cells: string[]): boolean => cells.slice(1).every((cell) => cell.startsWith(' '))

function rejoined(cells: string[], separator: string, isCategory: (cell: string) => boolean): string[] {
  // Where a space follows every separator, only a category at one end shows which one divides the columns.
  const divide = !isSpaced(cells)
    ? 0
    : isCategory(cells[0] ?? '')
      ? 1
      : isCategory(cells.at(-1) ?? '')
        ? cells.length - 1
        : -1
  if (divide < 0) return cells
  const joined: string[] = []
  for (const [column, cell] of cells.entries()) {
    const before = cells[column - 1] ?? ''
    const isThousands = separator === ',' && /\d$/.test(before) && /^000\b/.test(cell)
    const isClause =
      /^ .*\p{L}/u.test(cell) && !usesIn(cell) && !isGrade(cell) && /\p{L}/u.test(before) && !isUsualCategory(before)
    if (isThousands || (isClause && column !== divide)) joined[joined.length - 1] += separator + cell
    else joined.push(cell)
  }
  return joined.length > 1 ? joined : cells
}

/** A table with no header was most likely typed: its rows may be numbered, and its commas have no quotes. */
function asTyped(body: Row[], separator: string): Row[] {
  const firsts = body.map(({ cells }) => cells[0] ?? '')
  const sample = firsts.slice(0, ROWS_SAMPLED).map((cell) => cell.trim())
  const bare = shareOf(withoutBullets(sample), (each) => !sample.includes(each)) > 0.5 ? withoutBullets(firsts) : firsts
  // Sentences differ in how many commas they have, and a table's rows do not.
  const isEven = body.length > 2 && body.every(({ cells }) => isSpaced(cells) && cells.length === body[0]?.cells.length)
  const ends = body.slice(0, ROWS_SAMPLED).flatMap(({ cells }) => [cells[0]?.trim(), cells.at(-1)?.trim()])
  const recurring = new Set(ends.filter((end, index) => ends.indexOf(end) < index))
  const isCategory = (cell: string) => recurring.has(cell.trim()) || isUsualCategory(cell)
  return body.map((row, index) => {
    const cells = bare === firsts ? row.cells : row.cells.with(0, bare[index] ?? '')
    const mayBeSplit = cells.length > 2 && !isEven && isPunctuation(separator)
    return cells === row.cells && !mayBeSplit
      ? row
      : { ...row, cells: mayBeSplit ? rejoined(cells, separator, isCategory) : cells }
  })
}

/** Columns that were lined up with tabs have as many filled cells in each row, but not as many empty ones. */
function withoutPadding(rows: Row[]): Row[] {
  const head = rows.slice(0, HEAD_ROWS).filter((row) => !isLone(row))
  const isPadded =
    new Set(head.map((row) => filledIn(row).length)).size === 1 &&
    new Set(head.map(({ cells }) => cells.length)).size > 1 &&
    head.every(({ cells }) => isFilled(cells[0]) && isFilled(cells.at(-1)))
  return isPadded ? rows.map((row) => ({ ...row, cells: filledIn(row) })) : rows
}

export function rowsOf(grid: Grid, separator: string | null): Listing & { isList: boolean } {
  const { lines, headings } = grid
  const isList = lines ? isListSeparator(separator) : !headings && grid.rows.every(({ cells }) => cells.length === 1)
  const rows = lines ? Array.from(splitRows(lines, isList ? null : separator), rowLimiter()) : grid.rows
  return {
    ...(isList
      ? readList(rows, separator)
      : { rows: separator === '\t' ? withoutPadding(rows) : rows, headings, skipped: [], unmarked: [] }),
    isList,
  }
}

/** A question bank may give the right answer as the number or the letter of an option. */
function withOptionsLookedUp(header: Row | null, body: Row[]): Row[] {
  const options = optionsIn(header?.cells ?? [])
  const key = header?.cells.findIndex((cell, column) => !options.includes(column) && headingOf(cell) === 'answer') ?? -1
  const placeOf = ({ cells }: Row) => options[[...'123456ABCDEF'].indexOf(cells[key]?.trim().toUpperCase() ?? '') % 6]
  if (options.length === 0 || shareOf(body.slice(0, ROWS_SAMPLED), (row) => placeOf(row) !== undefined) < 0.8)
    return body
  return body.map((row) => {
    const option = row.cells[placeOf(row) ?? -1]
    return option === undefined
      ? { ...row, problem: 'it does not name one of its options as right' }
      : { ...row, cells: row.cells.with(key, option) }
  })
}

export function tableOf(listing: ReturnType<typeof rowsOf>, choices: Partial<Mapping>): Table {
  const { rows, headings, unmarked, isList } = listing
  const scores = { hasTitle: 0, hasHeader: Infinity }
  if (headings)
    return {
      header: { line: 0, cells: headings },
      body: withOptionsLookedUp({ line: 0, cells: headings }, rows),
      skipped: listing.skipped,
      scores,
      unmarked,
      isList: false,
    }
  const { header, body, ...framed } = frame(rows, choices, isList)
  const typed =
    !header && !isList && choices.separator ? asTyped(body, choices.separator) : withOptionsLookedUp(header, body)
  return { ...framed, header, body: typed, skipped: [...framed.skipped, ...listing.skipped], unmarked, isList }
}

/** The rows that would be whole if the next line were part of their last cell. If some plainly go on, only those. */
export function brokenRows({ header, body }: Pick<Table, 'header' | 'body'>): { rows: Row[]; score: number } {
  const width = header?.cells.length ?? usualWidth(body)
  const starts = new Set(
    body.slice(0, HEAD_ROWS).flatMap(({ cells }) => (cells.length === width ? (cells[0] ?? []) : [])),
  )
  const goesOn = ({ cells: [start = ''] }: Row) => /^\s*[(\p{Ll}]/u.test(start)
  const found = body.flatMap((row, index) => {
    const next = body[index + 1]
    if (row.cells.length >= width || next?.line !== row.line + 1 || row.cells.length + next.cells.length !== width + 1)
      return []
    const [start = ''] = next.cells
    return isUsualCategory(start) || (!isLone(row) && starts.has(start)) ? [] : { row, next }
  })
  const plain = shareOf(body.slice(0, HEAD_ROWS), goesOn) < 0.5 ? found.filter(({ next }) => goesOn(next)) : []
  const likely = plain.length > 0 || width === 2 ? plain : found
  const rows = likely.length * 3 <= body.length ? likely.map(({ row }) => row) : []
  return { rows, score: rows.length === 0 ? 0 : plain.length > 0 ? 1.3 : 0.7 }
}

export function withLinesJoined(body: Row[], broken: Set<Row>): Row[] {
  const joined: Row[] = []
  for (const [index, row] of body.entries()) {
    const last = joined.at(-1)
    if (!last || !broken.has(body[index - 1] ?? row))
      joined.push(broken.has(row) ? { ...row, cells: [...row.cells] } : row)
    else last.cells.push(`${last.cells.pop()}\n${row.cells[0]}`, ...row.cells.slice(1))
  }
  return joined
}

/** Each run of lines becomes a row, with a cell for each line. */
export function inGroups(body: Row[], size: number): Row[] {
  const rows: Row[] = []
  for (const [index, line] of body.entries()) {
    if (index % size === 0) rows.push({ ...line, cells: [] })
    putCell(rows.at(-1) ?? line, index % size, filledIn(line).join(' '))
  }
  return rows
}
