import type { ImportChoices, Separator, TableReading } from '@shared/importing'
import type { PuzzleUse } from '@shared/puzzles'
import { cellText } from './cell-text'
import { chooseColumns, type Columns } from './columns'
import { isFilled, type Draft, type Entry, type Row } from './draft'
import { usesIn } from './headings'
import type { TableBody } from './table-body'
import { skippedNote, startOf } from './wording'

const ROWS_SAMPLED = 300
const SAMPLES_SHOWN = 3
const COLUMNS_SHOWN = 100

export type TableDraft = Omit<Draft, 'form'> & { table: TableReading }

const folded = (cell: string): string => cell.trim().toLowerCase()

function usualWidth(rows: Row[]): number {
  const counts = new Map<number, number>()
  for (const { cells } of rows) if (cells.length > 1) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1)
  return [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0]?.[0] ?? 1
}

/** Where a header comes again, the columns under it may be in another order. */
function columnsUnder(again: string[], header: string[], columns: Columns): Columns {
  const moved = (column: number | null) => {
    const heading = header[column ?? -1]
    const index = heading ? again.map(folded).indexOf(heading) : -1
    return index < 0 ? column : index
  }
  return {
    ...columns,
    answer: moved(columns.answer) ?? 0,
    category: moved(columns.category),
    round: moved(columns.round),
  }
}

/** Reads rows of cells from any source. `separator` is given where they were split from text. */
export function readTable(parts: TableBody, choices: ImportChoices, separator?: Separator | null): TableDraft {
  const { header, body } = parts
  const headings = header?.cells.map(folded) ?? []
  const known = new Set(headings)
  const isHeaderAgain = ({ cells }: Row) =>
    cells.length === headings.length &&
    cells.every((cell) => known.has(folded(cell))) &&
    new Set(cells).size === known.size

  const step = Math.ceil(body.length / ROWS_SAMPLED)
  const sample = body.filter((row, index) => index % step === 0 && !row.problem && !isHeaderAgain(row))
  // With commas or semicolons, an extra cell means that an answer was split at its own punctuation.
  const maySplitText = separator === ',' || separator === ';'
  const widest = sample.reduce((most, { cells }) => Math.max(most, cells.length), Math.max(1, headings.length))
  const width = maySplitText ? (header?.cells.length ?? usualWidth(sample)) : widest
  const chosen = chooseColumns(header?.cells ?? [], sample, width, choices)

  const usesByCell = new Map<string, PuzzleUse[] | undefined>()
  const suitsOf = (cell = '') => {
    if (!usesByCell.has(cell)) usesByCell.set(cell, /^\s*\d\d?\s*$/.test(cell) ? ['round'] : usesIn(cell))
    return usesByCell.get(cell)
  }

  const entries: Entry[] = []
  const skipped = [...parts.skipped]
  let columns = chosen
  for (const row of body) {
    const { line, cells, section = '' } = row
    if (isHeaderAgain(row)) {
      columns = columnsUnder(cells, headings, chosen)
      skipped.push(line)
      continue
    }
    const category = cells[columns.category ?? -1] ?? ''
    const entry: Entry = {
      line,
      category: cellText(isFilled(category) ? category : section),
      answer: cellText(cells[columns.answer] ?? ''),
      suits: suitsOf(cells[columns.round ?? -1]) ?? row.suits,
      problem: row.problem,
    }
    if (maySplitText && !row.problem && cells.slice(width).some(isFilled)) {
      const isLast = columns.answer === width - 1
      if (isLast) entry.answer = cellText(cells.slice(columns.answer).join(separator))
      const isSentence = isLast && !header && cells.slice(width).every((cell) => cell.startsWith(' '))
      const limit = header ? 'the header' : 'the other rows'
      if (!isSentence)
        entry.problem = `it has more cells than ${limit}; put quotes around text that holds "${separator}"`
    }
    entries.push(entry)
  }

  const shown = Math.min(width, Math.max(COLUMNS_SHOWN, chosen.answer + 1, (chosen.category ?? 0) + 1))
  const table: TableReading = {
    ...(separator !== undefined && { separator }),
    hasHeader: header !== null,
    columns: Array.from({ length: shown }, (_, column) => ({
      heading: startOf(header?.cells[column] ?? '', 40) || `Column ${column + 1}`,
      samples: body.slice(0, SAMPLES_SHOWN).map(({ cells }) => startOf(cellText(cells[column] ?? ''), 60)),
    })),
    answerColumn: chosen.answer,
    categoryColumn: chosen.category,
    doubt: chosen.doubt,
  }
  const stated = body.find(({ cells }) => isFilled(cells[chosen.alphabet ?? -1]))?.cells[chosen.alphabet ?? -1]
  const [letters, vowels = '', given = ''] = stated?.split('/', 3).map((part) => part.trim()) ?? []
  const alphabet = letters === undefined ? undefined : { letters, vowels, given }
  const notes = skippedNote(skipped)
  const unread = chosen.unused.slice(0, 8).map((column) => `column ${column + 1}`)
  // With no heading to say what it is, such a column may be the rest of the answer.
  if (!header && unread.length > 0)
    notes.push(`Not read: ${unread.join(', ')}${chosen.unused.length > 8 ? ' and others' : ''}.`)
  return { entries, table, notes, alphabet }
}
