import { MAX_IMPORT_BYTES, type CsvSeparator, type ExportFormat } from '@shared/importing'
import { isSameAlphabet, type Alphabet } from '@shared/puzzles'
import { figure } from '@shared/tally'
import { asTyped, type PackEntry } from '../../engine/puzzle/puzzle'
import { escapedCell } from '../import/readers/cell-text'
import { DTA_CATEGORIES, DTA_RECORDS, DTA_WORDS } from '../packs/dta-format'
import { packJson, type Pack } from '../packs/pack'
import { csvText } from './csv'

interface Exported {
  text: string
  count: number
  /** The puzzles that the format cannot hold. `message` quotes no answer. */
  leftOut: { answer: string; message: string }[]
  notes: string[]
}

const ENGLISH: Alphabet = { letters: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', vowels: 'AEIOU', given: 'RSTLNE' }

const isEnglish = (alphabet: Alphabet): boolean => isSameAlphabet(alphabet, ENGLISH)

/** Hints, notes and another alphabet than English have a column only where there are any. */
function packCsv({ alphabet, puzzles }: Pack, separator?: CsvSeparator): string {
  const letters = isEnglish(alphabet) ? '' : [alphabet.letters, alphabet.vowels, alphabet.given].join(' / ')
  const rows = puzzles.map(asTyped).map(({ category, answer, suits, hint = '', note = '' }, index) => {
    return [category, answer, suits.join('/') || 'none', index === 0 ? letters : '', hint, note].map(escapedCell)
  })
  const headings = ['Category', 'Answer', 'Suits', 'Alphabet', 'Hint', 'Note']
  const isUsed = headings.map((_, column) => column < 3 || rows.some((row) => row[column]))
  return csvText(
    [headings, ...rows].map((row) => row.filter((_, column) => isUsed[column])),
    separator,
  )
}

const typeOf = ({ category }: PackEntry): number =>
  DTA_CATEGORIES.findIndex((name) => name.toLowerCase() === category.toLowerCase()) + 1

function whyNotInDta(puzzle: PackEntry): string | null {
  if (typeOf(puzzle) === 0) return `the category is not one of ${DTA_CATEGORIES.join(', ')}`
  if (puzzle.answer.split(' ').length !== DTA_WORDS) return 'the answer is not three words'
  return /^[A-Z' ]+$/.test(puzzle.answer) ? null : 'the answer has more than A to Z and the apostrophe'
}

function packDta({ puzzles }: Pack): Exported {
  const records: string[] = []
  const leftOut: Exported['leftOut'] = []
  for (const puzzle of puzzles) {
    const message = whyNotInDta(puzzle)
    if (message) leftOut.push({ answer: puzzle.answer, message })
    else records.push(`${typeOf(puzzle)},${puzzle.answer.replaceAll(' ', ',')}\r\n`)
  }
  const count = records.length
  const notes = [
    count !== DTA_RECORDS && `The 1988 program needs ${DTA_RECORDS} puzzles, and this file has ${figure(count)}.`,
    puzzles.some((puzzle) => puzzle.typed && !whyNotInDta(puzzle)) && 'DTA does not keep forced row breaks.',
    puzzles.some((puzzle) => (puzzle.hint ?? puzzle.note) && !whyNotInDta(puzzle)) &&
      'DTA does not keep hints or notes.',
  ].filter((note) => note !== false)
  return { text: records.join(''), count, leftOut, notes }
}

/** A puzzle a line, which is easy to edit and keeps a large pack small. */
function packText(pack: Pack): string {
  const { puzzles, ...rest } = packJson(pack)
  const lines = puzzles.map((puzzle) => `    ${JSON.stringify(puzzle)}`).join(',\n')
  return `${JSON.stringify(rest, null, 2).slice(0, -2)},\n  "puzzles": [\n${lines}\n  ]\n}\n`
}

export function exportPack(pack: Pack, format: ExportFormat, separator?: CsvSeparator): Exported {
  const whole = (text: string): Exported => ({ text, count: pack.puzzles.length, leftOut: [], notes: [] })
  const exported =
    format === 'dta' ? packDta(pack) : whole(format === 'csv' ? packCsv(pack, separator) : packText(pack))
  const { notes, text } = exported
  if (format === 'dta' && !isEnglish(pack.alphabet)) notes.push("DTA does not keep the pack's alphabet.")
  if (format !== 'json' && pack.sealed)
    notes.push('Only JSON keeps a pack sealed, so choose to seal this when you import it.')
  if (Buffer.byteLength(text) > MAX_IMPORT_BYTES) notes.push('The file is over 50 MB, which is too large to import.')
  return exported
}
