import { tally } from '@shared/tally'
import { DTA_CATEGORIES, DTA_WORDS } from '../../packs/dta-format'
import { limitRows, rowLimiter, shareOf, type Row, type Source } from './grid'

const TITLE_LINES = 5
const SAMPLE_LENGTH = 5000
const FIELD = /[^,;\t]+/g

export interface DtaRecord {
  line: number
  /** Null if no type number comes before the words. */
  type: number | null
  words: string[]
}

/** A number starts a record, so one with a word too few or too many does not shift the rest. */
function recordsIn(lines: string[]): DtaRecord[] {
  const records: DtaRecord[] = []
  for (const [index, text] of lines.entries()) {
    const line = index + 1
    let isFirst = true
    for (const [field] of text.matchAll(FIELD)) {
      const word = field.trim().replace(/^"(.*)"$/, '$1')
      if (word === '') continue
      const last = records.at(-1)
      const isOver = isFirst && (last?.type === null || last?.words.length === DTA_WORDS)
      if (/^\d+$/.test(word)) records.push({ line, type: Number(word), words: [] })
      else if (last && !isOver && last.words.length < SAMPLE_LENGTH) last.words.push(word)
      else records.push({ line, type: null, words: [word] })
      isFirst = false
      limitRows(records.length, TITLE_LINES)
    }
  }
  return records
}

const categoryOf = ({ type }: DtaRecord): string | undefined => DTA_CATEGORIES[(type ?? 0) - 1]

/** Rows that are numbered 1, 2, 3, each on its own line, look like DTA too. `isTable` tells them by their words. */
export function isDta(lines: string[], name: string, isTable: (rows: string[][]) => boolean): boolean {
  const records = recordsIn(lines.slice(0, 200).map((line) => line.slice(0, SAMPLE_LENGTH)))
  const typed = records.filter(({ type }) => type !== null)
  const isWhole = (record: DtaRecord) =>
    categoryOf(record) && record.words.length === DTA_WORDS && record.words.every((word) => !/[\s\d]/.test(word))
  const isNumbered = typed.length > 1 && typed.every(({ type }, index) => type === index + 1)
  const first = records.findIndex(({ type }) => type !== null)
  // A title has lines of its own.
  if (first > TITLE_LINES || records[first - 1]?.line === records[first]?.line) return false
  if (/\.dta$/i.test(name)) return typed.some(isWhole)
  const rows = records.filter(({ type }) => isNumbered || type === null).map(({ words }) => words)
  return shareOf(typed, isWhole) >= 0.6 && typed.length >= records.length / 2 && !isTable(rows)
}

function problemOf(record: DtaRecord): string | undefined {
  const { length } = record.words
  if (record.type === null) return 'it does not start with a type'
  if (!categoryOf(record)) return `its type is not from 1 to ${DTA_CATEGORIES.length}`
  return length === DTA_WORDS || length === 0
    ? undefined
    : `it has ${tally(length, 'word')}, and a DTA record has ${DTA_WORDS}`
}

/** A title has no type, and so is named as a row that was left out only if it comes after a record. */
export function readDta(lines: string[]): Source {
  const records = recordsIn(lines)
  const limited = rowLimiter()
  const rowOf = (record: DtaRecord): Row =>
    limited({
      line: record.line,
      cells: [categoryOf(record) ?? '', record.words.join(' ')],
      problem: problemOf(record),
    })
  const rows = records.slice(records.findIndex(({ type }) => type !== null)).map(rowOf)
  return { form: 'DTA', grids: [{ headings: ['Category', 'Answer'], rows }] }
}
