import Papa from 'papaparse'

/** Apostrophes before the sign are guarded too, so that a reader can always take one off. */
const FORMULA = /^'*[=+\-@\t\r]/

/** As a spreadsheet opens it: with a BOM, and with a cell that starts like a formula kept as text. */
export function csvText(rows: (string | number)[][]): string {
  return `\uFEFF${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`
}
