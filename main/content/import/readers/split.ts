import { MAX_CELL_LENGTH, MAX_IMPORT_COLUMNS } from '@shared/importing'
import { endsWithEntity } from './cell-text'
import { isFilled, limit, refuseLongCell, type Row } from './grid'

/** A spreadsheet may write an empty cell for each of its 16,384 columns. */
const MAX_FIELDS = 20 * MAX_IMPORT_COLUMNS
const MAX_LINES_IN_CELL = 100

interface Quoted {
  text: string
  /** The index of its last line, and the place in that line where it ends. */
  last: number
  end: number
}

/**
 * Splits lines into cells as RFC 4180 does. CSV libraries let a stray quote swallow the rest of a file and lose count
 * of its lines; here it costs one row.
 */
class Splitter {
  private readonly opening: RegExp
  private width = 0

  constructor(
    private readonly lines: string[],
    private readonly separator: string,
  ) {
    this.opening = separator === '\t' ? / *=?["“]/y : /[ \t]*=?["“]/y
  }

  *rows(): Generator<Row> {
    for (let index = 0; index < this.lines.length; index++) {
      const line = this.lines[index] ?? ''
      if (line === '') continue
      const row: Row = { line: index + 1, cells: [] }
      if (/["“&]/.test(line)) index = this.fill(row, index)
      else row.cells = line.split(this.separator, MAX_FIELDS)
      if (row.cells.length >= MAX_FIELDS) limit(MAX_FIELDS, MAX_IMPORT_COLUMNS, 'columns')
      if (!row.cells.some(isFilled)) continue
      this.width = row.cells.length
      // An apostrophe keeps a spreadsheet from taking a cell for a formula.
      if (line.includes("'") || index >= row.line)
        row.cells = row.cells.map((cell) => cell.replace(/^'(?='*[=+\-@])/, ''))
      yield row
    }
  }

  /** Returns the index of the row's last line. */
  private fill(row: Row, index: number): number {
    for (let at = 0; at <= this.line(index).length && row.cells.length < MAX_FIELDS; at += this.separator.length) {
      this.opening.lastIndex = at
      const mark = this.opening.exec(this.line(index))?.[0].at(-1)
      const from = this.opening.lastIndex
      const quoted = mark === '"' ? this.straight(index, from) : mark ? this.curly(index, from) : null
      const end = quoted?.end ?? this.bareEnd(this.line(index), at)
      if (!quoted && mark === '"' && !this.line(index).includes('"', from)) row.problem = 'a quote is not closed'
      row.cells.push(quoted?.text ?? this.line(index).slice(at, end))
      index = quoted?.last ?? index
      at = end
    }
    return index
  }

  private line(index: number): string {
    return this.lines[index] ?? ''
  }

  private bareEnd(line: string, from: number): number {
    let end = line.indexOf(this.separator, from)
    while (end >= 0 && line[end] === ';' && endsWithEntity(line.slice(Math.max(from, end - 12), end + 1)))
      end = line.indexOf(this.separator, end + 1)
    return end < 0 ? line.length : end
  }

  /** Where a cell ends, if only spaces follow its closing quote. */
  private endAfter(line: string, quote: number): number | null {
    let end = quote + 1
    while (!line.startsWith(this.separator, end) && /\s/.test(line.charAt(end))) end++
    return end === line.length || line.startsWith(this.separator, end) ? end : null
  }

  private straight(first: number, from: number): Quoted | null {
    const parts: string[] = []
    for (let last = first; last < Math.min(this.lines.length, first + MAX_LINES_IN_CELL); last++, from = 0) {
      const line = this.line(last)
      let quote = line.indexOf('"', from)
      while (quote >= 0 && line[quote + 1] === '"') {
        if (quote - from > 2 * MAX_CELL_LENGTH) refuseLongCell(first + 1)
        quote = line.indexOf('"', quote + 2)
      }
      parts.push(line.slice(from, quote < 0 ? undefined : quote))
      if (quote < 0) continue
      const end = this.endAfter(line, quote)
      if (end === null || this.areWholeRows(first, last)) return null
      return { text: parts.join('\n').replaceAll('""', '"'), last, end }
    }
    return null
  }

  /** If every line between two quotes is a full row, the quotes are stray and do not enclose one cell. */
  private areWholeRows(first: number, last: number): boolean {
    const isWhole = (line: string) => line.split(this.separator, this.width + 1).length === this.width
    return last > first + 1 && this.width > 1 && this.lines.slice(first, last + 1).every(isWhole)
  }

  /** A word processor's curly quotes enclose a cell only if it holds a separator. Otherwise they are text. */
  private curly(last: number, from: number): Quoted | null {
    const [text = '', after] = this.line(last)
      .slice(from, from + 1000)
      .split('”', 2)
    const end = after === undefined ? null : this.endAfter(this.line(last), from + text.length)
    return end !== null && text.includes(this.separator) ? { text, last, end } : null
  }
}

/** The rows that are not empty. With no separator, each has one cell. Two spaces stand for any longer gap too. */
export function splitRows(lines: string[], separator: string | null): Iterable<Row> {
  if (separator === '  ')
    return splitRows(
      lines.map((line) => line.trim().replace(/ {2,}/g, '\t')),
      '\t',
    )
  return new Splitter(lines, separator ?? '\n').rows()
}
