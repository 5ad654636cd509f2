import type { CsvSeparator } from '@shared/importing'
import Papa from 'papaparse'

/** Apostrophes before the sign are guarded too, so that a reader can always take one off. */
const FORMULA = /^'*[=+\-@\t\r]/

/**
 * As a spreadsheet opens it: with a BOM, and with a cell that starts like a formula kept as text. There is no `sep=` line,
 * since Excel then ignores the BOM and garbles every accent.
 */
export function csvText(rows: (string | number)[][], delimiter: CsvSeparator = ','): string {
  return `\uFEFF${Papa.unparse(rows, { delimiter, escapeFormulae: FORMULA })}\r\n`
}
