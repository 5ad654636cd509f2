import Papa from 'papaparse'

/** As a spreadsheet opens it: with a BOM, and with a cell that starts like a formula kept as text. */
export function csvText(rows: (string | number)[][]): string {
  return `\uFEFF${Papa.unparse(rows, { escapeFormulae: /^[=+\-@\t\r]/ })}\r\n`
}
