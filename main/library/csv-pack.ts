import { readFileSync, statSync } from 'node:fs'
import { basename } from 'node:path'
import Papa from 'papaparse'
import type { Alphabet } from '../engine/puzzle/alphabet'
import { checkPuzzle, type PackPuzzle } from '../engine/puzzle/puzzle'
import { causeOf, Problem } from '../problem'
import { decodeText } from './decode'
import { withoutRepeats, type Pack } from './pack'

const MAX_BYTES = 50 * 1024 * 1024
const SEPARATORS = [',', ';', '\t', '|']
const HEADER_SEARCH_LINES = 50
const ANSWER_HEADINGS = ['answer', 'puzzle', 'solution', 'phrase']

export interface ImportedPack extends Pack {
  /** The rows that were left out. Their answers are not quoted, since the room may see this. */
  problems: { line: number; message: string }[]
}

interface Header {
  line: number
  separator: string
  category: number
  answer: number
  width: number
}

function parseRecord(record: string, delimiter: string): Papa.ParseResult<string[]> {
  const parse = (text: string) => Papa.parse<string[]>(text.trimEnd(), { delimiter, newline: '\n' })
  const result = parse(record)
  // People type a space after the separator, which hides an opening quote from the parser.
  const hasLateQuote = result.data[0]?.some((cell) => /^ +"/.test(cell))
  return hasLateQuote ? parse(record.replace(new RegExp(`(^|[${delimiter}]) +"`, 'g'), '$1"')) : result
}

function findHeader(lines: string[]): Header | null {
  for (const [index, text] of lines.slice(0, HEADER_SEARCH_LINES).entries()) {
    for (const separator of SEPARATORS) {
      const cells = parseRecord(text, separator).data[0] ?? []
      const headings = cells.map((cell) => cell.replace(/[^\p{L}]/gu, '').toLowerCase())
      const category = headings.indexOf('category')
      const answer = ANSWER_HEADINGS.map((name) => headings.indexOf(name)).find((column) => column >= 0)
      if (category >= 0 && answer !== undefined)
        return { line: index + 1, separator, category, answer, width: cells.length }
    }
  }
  return null
}

function readRow(cells: string[], header: Header, alphabet: Alphabet): PackPuzzle | { problem: string } {
  if (cells.slice(header.width).some((cell) => cell.trim() !== '')) {
    return { problem: `it has more cells than the header; put quotes around text that holds "${header.separator}"` }
  }
  const [category = '', answer = ''] = [cells[header.category], cells[header.answer]]
  return checkPuzzle({ category, answer }, alphabet)
}

function parseCsv(text: string, alphabet: Alphabet): Omit<ImportedPack, 'name'> {
  if (text.trim() === '') throw new Problem('it is empty')
  if (text.includes('\0')) throw new Problem('it is not text; save it as CSV')
  const lines = text.split(/\r\n|\r|\n/)
  const header = findHeader(lines)
  if (!header) throw new Problem('it needs a header row with the columns "category" and "answer"')

  const puzzles: PackPuzzle[] = []
  const problems: ImportedPack['problems'] = []
  const readRecord = (record: string) => parseRecord(record, header.separator)
  for (let index = header.line; index < lines.length; index++) {
    const line = index + 1
    // A quoted cell may run over a few lines, but a stray quote must not swallow the rest of the file.
    const span = [1, 2, 3, 4, 5, 6].find(
      (count) => readRecord(lines.slice(index, index + count).join('\n')).errors.length === 0,
    )
    const cells = readRecord(lines.slice(index, index + (span ?? 1)).join('\n')).data[0] ?? []
    index += (span ?? 1) - 1
    const isRepeatedHeader = lines[index] === lines[header.line - 1]
    if (isRepeatedHeader || cells.every((cell) => cell.trim() === '')) continue

    const puzzle = span ? readRow(cells, header, alphabet) : { problem: 'a quote is not closed' }
    if ('problem' in puzzle) problems.push({ line, message: puzzle.problem })
    else puzzles.push(puzzle)
  }

  const [first] = problems
  if (puzzles.length > 0) return { puzzles: withoutRepeats(puzzles), problems }
  throw new Problem(first ? `no row can be played (line ${first.line}: ${first.message})` : 'it holds no puzzles')
}

export function readCsvPack(path: string, alphabet: Alphabet): ImportedPack {
  try {
    if (statSync(path).size > MAX_BYTES) throw new Problem('it is larger than 50 MB')
    return { name: basename(path), ...parseCsv(decodeText(readFileSync(path)), alphabet) }
  } catch (error) {
    throw new Problem(`Cannot use the pack ${path}: ${causeOf(error)}.`, { cause: error })
  }
}
