import { tally } from '@shared/tally'
import { DTA_CATEGORIES, DTA_WORDS } from '../packs/dta-format'
import { cellText } from './cell-text'
import { limitRows, shareOf, type Draft, type Entry } from './draft'
import { isRemark, isUsualCategory } from './headings'
import { isPlainlyHeader } from './table-body'
import { skippedNote } from './wording'

const TITLE_LINES = 5
const SAMPLE_LENGTH = 5000
const FIELD = /[^,;\t]+/g

interface DtaRecord {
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
      else if (last && !isOver) last.words.push(word)
      else records.push({ line, type: null, words: [word] })
      isFirst = false
    }
    limitRows(records.length, TITLE_LINES)
  }
  return records
}

const categoryOf = ({ type }: DtaRecord): string | undefined => DTA_CATEGORIES[(type ?? 0) - 1]

export function isDta(lines: string[], name: string): boolean {
  const records = recordsIn(lines.slice(0, 200).map((line) => line.slice(0, SAMPLE_LENGTH)))
  const first = records.findIndex(({ type }) => type !== null)
  const typed = records.filter(({ type }) => type !== null)
  const isWhole = (record: DtaRecord) =>
    categoryOf(record) && record.words.length === DTA_WORDS && record.words.every((word) => !/[\s\d]/.test(word))
  // A short table of numbered rows looks like DTA, except that it has a header or a column of categories.
  const isNumbered = typed.length > 1 && typed.every(({ type }, index) => type === index + 1)
  const hasCategories = [0, 1, 2].some((at) => shareOf(typed, ({ words }) => isUsualCategory(words[at] ?? '')) > 0.5)
  const hasHeader = records.slice(0, first).some(({ line, words }) => isPlainlyHeader({ line, cells: words }))
  const share = shareOf(typed, isWhole)
  if (first > TITLE_LINES || hasHeader) return false
  return /\.dta$/i.test(name)
    ? share > 0
    : share >= 0.6 && typed.length >= records.length / 2 && !(isNumbered && hasCategories)
}

function entryOf(record: DtaRecord): Entry {
  const { line, type, words } = record
  const category = categoryOf(record) ?? ''
  const entry = { line, category, answer: cellText(words.join(' ')) }
  if (type === null) return { ...entry, problem: 'it does not start with a type' }
  if (!category) return { ...entry, problem: `its type is not from 1 to ${DTA_CATEGORIES.length}` }
  if (words.length === DTA_WORDS || words.length === 0) return entry
  return { ...entry, problem: `it has ${tally(words.length, 'word')}, and a DTA record has ${DTA_WORDS}` }
}

export function readDta(lines: string[]): Draft {
  const records = recordsIn(lines)
  const first = records.findIndex(({ type }) => type !== null)
  const isSkipped = ({ type, words }: DtaRecord, index: number) =>
    index < first || (type === null && isRemark(words.join(' ')))
  const entries = records.filter((record, index) => !isSkipped(record, index)).map(entryOf)
  return { form: 'DTA', entries, table: null, notes: skippedNote(records.filter(isSkipped).map(({ line }) => line)) }
}
