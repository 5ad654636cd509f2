import { MAX_IMPORT_ROWS, type TableReading } from '@shared/importing'
import type { PuzzleUse } from '@shared/puzzles'
import { Problem } from '../../common/problem'
import type { StatedAlphabet } from './stated-alphabet'

/** What a file says of a row besides its cells. */
interface Placed {
  line: number
  /** Set where the row cannot be read. */
  problem?: string
  suits?: PuzzleUse[]
}

export interface Row extends Placed {
  cells: string[]
  /** The heading that it stands under, which is its category if it names none. */
  section?: string
}

/** A puzzle as its file gives it, as yet unchecked. */
export interface Entry extends Placed {
  category: string
  answer: string
  /** Set in a workbook whose sheets would share line numbers. */
  sheet?: string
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

export function limitRows(count: number, rateLimit = 0): void {
  if (count > MAX_IMPORT_ROWS + rateLimit)
    throw new Problem(`it has more than ${MAX_IMPORT_ROWS.toLocaleString('en')} rows`)
}

export const isFilled = (cell: string | undefined): boolean => cell !== undefined && /\S/.test(cell)

export const filledIn = ({ cells }: Row): string[] => cells.filter(isFilled)

export function shareOf<Item>(items: Item[], test: (item: Item) => unknown): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length
}
