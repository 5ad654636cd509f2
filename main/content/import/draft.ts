import { MAX_IMPORT_ROWS, type TableReading } from '@shared/importing'
import type { Alphabet, PuzzleUse } from '@shared/puzzles'
import { Problem } from '../../common/problem'

interface RowInfo {
  line: number
  /** Set where the row cannot be read. */
  problem?: string
  suits?: PuzzleUse[]
}

export interface Row extends RowInfo {
  cells: string[]
  /** The heading above the row, used as its category if it has none. */
  section?: string
}

/** A puzzle as read from a file, not yet checked. */
export interface Entry extends RowInfo {
  category: string
  answer: string
  /** Set in a workbook whose sheets would share line numbers. */
  sheet?: string
}

/** As a file gives it. `letters` may be an alphabet's name, and any of the three may be empty. */
export interface StatedAlphabet extends Alphabet {
  /** If set, an invalid alphabet stops the import and this line is reported. Otherwise it is ignored. */
  line?: number
}

/** What every format is read into. */
export interface Draft {
  form: string
  entries: Entry[]
  table: TableReading | null
  notes: string[]
  name?: string
  alphabet?: StatedAlphabet
  sealed?: boolean
}

/** How far down a header is looked for. Titles and headers do not count towards the limit on rows. */
export const HEAD_ROWS = 50

export function limitRows(count: number, spareRows = 0): void {
  if (count > MAX_IMPORT_ROWS + spareRows)
    throw new Problem(`it has more than ${MAX_IMPORT_ROWS.toLocaleString('en')} rows`)
}

export const isFilled = (cell: string | undefined): boolean => cell !== undefined && /\S/.test(cell)

export const filledIn = ({ cells }: Row): string[] => cells.filter(isFilled)

export function shareOf<Item>(items: Item[], test: (item: Item) => unknown): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length
}
