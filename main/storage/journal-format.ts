import type { ShowLook } from '@shared/branding'
import { crc32 } from 'node:zlib'
import type { ShowEvent } from '../engine/core/events'
import type { Setup } from '../engine/core/setup'
import { Problem } from '../problem'

export const JOURNAL_FORMAT = 1

export interface JournalHeader {
  format: typeof JOURNAL_FORMAT
  startedAt: string
  /** The stored copy of the pack that the show draws from; null for the built-in puzzles. */
  pack: string | null
  /** The desk hides the answers. Older journals leave this to the pack. */
  sealed?: boolean
  /** A rehearsal marks no puzzle as played. */
  rehearsal?: boolean
  look?: ShowLook
  /** What Settings gave for the rest of the look. Older journals lack it. */
  settingsLook?: Required<ShowLook>
  setup: Setup
}

export type Entry =
  | { type: 'step'; label: string; events: ShowEvent[] }
  /** What a clock did. It belongs to the step before it. */
  | { type: 'tick'; events: ShowEvent[] }
  | { type: 'undo' | 'redo' }
  | { type: 'blank'; on: boolean }
  /** A letter typed during a spin, to be called when the wheel lands. */
  | { type: 'hold'; letter: string }
  /** A change to the look that the show brought with it. */
  | { type: 'look'; look: ShowLook }
  /** A change to what Settings give for the rest. */
  | { type: 'settings-look'; look: Required<ShowLook> }

/** `ms` is the show's running time. `segment` lets a list of shows skip the replay. */
export type JournalRecord = Entry & { ms: number; segment: number }

/** The part of a journal that can be trusted. */
export interface Scan {
  header: JournalHeader
  /** The lines after the header, as yet unparsed. */
  lines: string[]
  /** The header and those lines, as they are in the file. */
  text: string
  sum: number
  /** False where the only thing dropped was a last line torn by a crash. */
  damaged: boolean
}

/** Each line ends with a checksum that runs on from the line before, so a changed or missing line shows. */
export function printLine(record: JournalHeader | JournalRecord, sumBefore: number): { text: string; sum: number } {
  const body = JSON.stringify(record).slice(0, -1)
  const sum = crc32(body, sumBefore)
  return { text: `${body},"sum":${sum}}\n`, sum }
}

export function parseRecord(line: string): JournalRecord {
  return JSON.parse(line) as JournalRecord
}

export function scanJournal(text: string): Scan {
  const format = Number(/^\{"format":(\d+)/.exec(text)?.[1])
  if (format > JOURNAL_FORMAT) {
    throw new Problem(`a newer Wheelhouse saved it (format ${format}; this one reads format ${JOURNAL_FORMAT})`)
  }

  const wholeLines = text.split('\n').slice(0, -1)
  const good: string[] = []
  let [length, sum] = [0, 0]
  for (const line of wholeLines) {
    const end = line.lastIndexOf(',"sum":')
    const expected = crc32(line.slice(0, end), sum)
    if (line.slice(end).trimEnd() !== `,"sum":${expected}}`) break
    good.push(line)
    length += line.length + 1
    sum = expected
  }

  const [first, ...lines] = good
  if (first === undefined) throw new Problem('its first line is damaged')
  const header = JSON.parse(first) as JournalHeader
  return { header, lines, text: text.slice(0, length), sum, damaged: good.length < wholeLines.length }
}
