import { withoutBullets } from './cell-text'
import { shareOf, type Row } from './draft'
import { isGrade, isUsualCategory, usesIn } from './headings'

const ROWS_SAMPLED = 300

/** A round or a difficulty is always a cell of its own, even with a space before it. */
const continuesSentence = (cell: string): boolean => /^ .*\p{L}/u.test(cell) && !usesIn(cell) && !isGrade(cell)

const isSpaced = (cells: string[]): boolean => cells.slice(1).every((cell) => cell.startsWith(' '))

/** Where a space follows every separator, only a category at one end shows which one divides the columns. */
function dividingSeparator(cells: string[], isCategory: (cell: string) => boolean): number {
  if (isCategory(cells[0] ?? '')) return 1
  return isCategory(cells.at(-1) ?? '') ? cells.length - 1 : -1
}

function rejoined(cells: string[], separator: string, isCategory: (cell: string) => boolean): string[] {
  const splitAt = isSpaced(cells) ? dividingSeparator(cells, isCategory) : 0
  if (splitAt < 0) return cells
  const joined: string[] = []
  for (const [column, cell] of cells.entries()) {
    const before = joined.at(-1) ?? ''
    const isThousands = separator === ',' && /\d$/.test(before) && /^000\b/.test(cell)
    const isClause = continuesSentence(cell) && /\p{L}/u.test(before) && !isUsualCategory(before) && column !== splitAt
    if (isThousands || isClause) joined[joined.length - 1] += separator + cell
    else joined.push(cell)
  }
  return joined.length > 1 ? joined : cells
}

/** A table with no header was most likely typed by hand: its rows may be numbered, and its commas have no quotes. */
export function repairTypedRows(body: Row[], separator: string): void {
  const firsts = body.map(({ cells }) => cells[0] ?? '')
  const sample = firsts.slice(0, ROWS_SAMPLED).map((cell) => cell.trim())
  const isNumbered = shareOf(withoutBullets(sample), (bare) => !sample.includes(bare)) > 0.5
  const bare = isNumbered ? withoutBullets(firsts) : firsts
  for (const [index, { cells }] of body.entries()) cells[0] = bare[index] ?? ''
  // Sentences differ in how many commas they have, and a table's rows do not.
  const isEven = body.length > 2 && body.every(({ cells }) => isSpaced(cells) && cells.length === body[0]?.cells.length)
  if (isEven || (separator !== ',' && separator !== ';')) return

  const ends = body.slice(0, ROWS_SAMPLED).flatMap(({ cells }) => [cells[0]?.trim(), cells.at(-1)?.trim()])
  const recurring = new Set(ends.filter((end, index) => ends.indexOf(end) < index))
  const isCategory = (cell: string) => recurring.has(cell.trim()) || isUsualCategory(cell)
  for (const row of body) if (row.cells.length > 2) row.cells = rejoined(row.cells, separator, isCategory)
}
