import type { SettingsLook, ShowLook } from '@shared/branding'
import { Problem } from '../common/problem'
import { DEFAULT_RULES } from '../content/catalog/default-rules'
import type { ShowEvent } from '../engine/core/events'
import type { Setup } from '../engine/core/setup'
import { formatOfLines, printLines, trustedLines, type TrustedLines } from '../storage/journal-lines'
import { currentFormat, isKnownFormat, refuseNewer, upgrade, type Upgrade } from '../storage/upgrades'
import type { GuestEntry } from './guest-record'

/** A step takes and returns the header's fields, with the later lines as `records`. */
export const JOURNAL_UPGRADES: Upgrade[] = []
export const JOURNAL_FORMAT = currentFormat(JOURNAL_UPGRADES)

export interface JournalHeader {
  format: number
  startedAt: string
  /** The stored copy of the pack that the show draws from; null for the built-in puzzles. */
  pack: string | null
  /** The desk hides the answers. Older journals leave this to the pack. */
  sealed?: boolean
  /** A rehearsal marks no puzzle as played. */
  rehearsal?: boolean
  look?: ShowLook
  /** What Settings gave for the rest of the look. Older journals lack it. */
  settingsLook?: SettingsLook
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
  | { type: 'settings-look'; look: SettingsLook }
  /** When the host means to finish, in milliseconds since 1970. */
  | { type: 'end-time'; time: number | null }
  | GuestEntry

/** `ms` is the show's running time. `segment` lets a list of shows skip the replay. */
export type JournalRecord = Entry & { ms: number; segment: number }

/** `lines` are those after the header, not yet parsed. */
export interface Scan extends TrustedLines {
  header: JournalHeader
  /** The file is of an older format, and `text` is what it must become before a line is added. */
  isUpgraded: boolean
}

export const hasEvent = (entry: Entry, type: ShowEvent['type']): boolean =>
  'events' in entry && entry.events.some((event) => event.type === type)

export function parseRecord(line: string): JournalRecord {
  return JSON.parse(line) as JournalRecord
}

function upgradedText(lines: string[], upgrades: readonly Upgrade[]): string {
  const [old, ...oldRecords] = lines.map((line): object => ({ ...JSON.parse(line), sum: undefined }))
  const { format, records, ...header } = upgrade({ ...old, records: oldRecords }, upgrades) as JournalHeader & {
    records: object[]
  }
  return printLines([{ format, ...header }, ...records])
}

export function scanJournal(text: string, upgrades = JOURNAL_UPGRADES): Scan {
  const format = formatOfLines(text)
  refuseNewer(format, upgrades)
  const trusted = trustedLines(text)
  const [first, ...lines] = trusted.lines
  if (first === undefined) throw new Problem('its first line is damaged')
  if (isKnownFormat(format, upgrades) && format < currentFormat(upgrades))
    return {
      ...scanJournal(upgradedText(trusted.lines, upgrades), upgrades),
      damaged: trusted.damaged,
      isUpgraded: true,
    }

  const header = JSON.parse(first) as JournalHeader
  header.setup.rules = { ...DEFAULT_RULES, ...header.setup.rules }
  return { ...trusted, header, lines, isUpgraded: false }
}
