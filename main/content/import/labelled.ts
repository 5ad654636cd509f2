import { withoutBullet } from './bullets'
import { HEAD_ROWS, isFilled, limitRows, shareOf, type Row } from './draft'
import { keyOf, roleOf } from './headings'
import { halvesOf } from './list'
import type { TableBody } from './table-body'

const labelled = (line: string) => halvesOf(withoutBullet(line), ':')

/** True of lines such as "Category: Thing" and "Answer: Top hat", in blocks that repeat. */
export function isLabelled(lines: string[]): boolean {
  const roles = lines
    .slice(0, HEAD_ROWS)
    .filter(isFilled)
    .map((line) => roleOf(labelled(line)?.[0] ?? ''))
  const count = (wanted: string) => roles.filter((each) => each?.role === wanted && each.isSure).length
  return (
    count('answer') > 0 &&
    Math.abs(count('answer') - count('category')) <= 1 &&
    count('category') > 0 &&
    shareOf(roles, Boolean) > 0.7
  )
}

/** Each label is a column, and a label that comes again starts a row. */
export function labelledBody(lines: string[]): TableBody {
  const headings: string[] = []
  const body: Row[] = []
  const skipped: number[] = []
  let row: Row | undefined
  for (const [index, text] of lines.entries()) {
    const [label = '', value = ''] = labelled(text) ?? []
    if (!roleOf(label)) {
      if (isFilled(text)) skipped.push(index + 1)
      if (row && row.cells.filter(isFilled).length > 1) row = undefined
      continue
    }
    const known = headings.findIndex((heading) => keyOf(heading) === keyOf(label))
    const column = known < 0 ? headings.push(label) - 1 : known
    if (!row || isFilled(row.cells[column])) limitRows(body.push((row = { line: index + 1, cells: [] })))
    while (row.cells.length < column) row.cells.push('')
    row.cells[column] = value
  }
  return { header: { line: 0, cells: headings }, body, skipped }
}
