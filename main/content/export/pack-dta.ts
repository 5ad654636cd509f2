import type { PackEntry } from '../../engine/puzzle/puzzle'
import { DTA_CATEGORIES, DTA_RECORDS, DTA_WORDS } from '../packs/dta-format'
import type { Pack } from '../packs/pack'
import type { Exported } from './exported'

const typeOf = ({ category }: PackEntry): number =>
  DTA_CATEGORIES.findIndex((name) => name.toLowerCase() === category.toLowerCase()) + 1

function whyNot(puzzle: PackEntry): string | null {
  if (typeOf(puzzle) === 0) return `the category is not one of ${DTA_CATEGORIES.join(', ')}`
  if (puzzle.answer.split(' ').length !== DTA_WORDS) return 'the answer is not three words'
  return /^[A-Z' ]+$/.test(puzzle.answer) ? null : 'the answer has more than A to Z and the apostrophe'
}

export function packDta({ puzzles }: Pack): Exported {
  const records: string[] = []
  const leftOut: Exported['leftOut'] = []
  for (const puzzle of puzzles) {
    const message = whyNot(puzzle)
    if (message) leftOut.push({ answer: puzzle.answer, message })
    else records.push(`${typeOf(puzzle)},${puzzle.answer.replaceAll(' ', ',')}\r\n`)
  }
  const count = records.length
  const notes = [
    count !== DTA_RECORDS &&
      `The 1988 program needs ${DTA_RECORDS} puzzles, and this file has ${count.toLocaleString('en')}.`,
    puzzles.some((puzzle) => puzzle.typed && !whyNot(puzzle)) && 'DTA does not keep forced row breaks.',
  ].filter((note) => note !== false)
  return { text: records.join(''), count, leftOut, notes }
}
