import type { Alphabet } from '@shared/puzzles'
import { createHash, randomBytes } from 'node:crypto'
import { copyFileSync, readFileSync, truncateSync } from 'node:fs'
import { basename } from 'node:path'
import { causeOf, Problem } from '../common/problem'
import { PACK_UPGRADES, packJson, type Pack } from '../content/packs/pack'
import { checkPack, packFile } from '../content/packs/pack-file'
import type { PackPuzzle } from '../engine/puzzle/puzzle'
import type { DataFolder } from '../storage/data-folder'
import { filesIn } from '../storage/folders'
import type { Journal } from '../storage/journal'
import { parseVersioned, readVersioned } from '../storage/upgrades'
import { writeWhole } from '../storage/write-whole'
import {
  JOURNAL_UPGRADES,
  parseRecord,
  scanJournal,
  type JournalHeader,
  type JournalRecord,
  type Scan,
} from './journal-format'

export const JOURNAL_EXTENSION = '.jsonl'

const PACK_KIND = { upgrades: PACK_UPGRADES, schema: packFile }

export interface ShowRecord {
  header: JournalHeader
  records: JournalRecord[]
}

export interface StoredShow extends ShowRecord {
  id: string
  journal: Journal
}

const packSource = (pack: Pack<PackPuzzle>) => ({
  what: "The show's puzzles",
  contents: () => JSON.stringify(packJson(pack)),
})

/** The shows in a data folder, the packs that they draw from, and a note of which show is open. */
export class ShowStore {
  private readonly marker: string

  constructor(
    private readonly folder: DataFolder,
    private readonly upgrades = JOURNAL_UPGRADES,
  ) {
    this.marker = folder.pathOf('open-show.txt')
  }

  create(header: JournalHeader): StoredShow {
    const id = `${header.startedAt.replace(/[:.]/g, '-')}-${randomBytes(2).toString('hex')}`
    const journal = this.folder.openJournal(this.pathOf(id))
    journal.append(header)
    return { id, header, records: [], journal }
  }

  /** Of a damaged show this opens the good part, once the whole file has been copied aside. */
  open(id: string): StoredShow {
    const path = this.pathOf(id)
    try {
      const { header, lines, text, sum, damaged, isUpgraded } = this.scan(id)
      if (damaged) copyFileSync(path, `${path}.damaged-${Date.now()}`)
      if (isUpgraded) writeWhole(path, text, { format: header.format })
      else if (damaged) truncateSync(path, Buffer.byteLength(text))
      const journal = this.unsavedJournal(id) ?? this.folder.openJournal(path, { text, sum })
      journal.isClosed = false
      return { id, header, records: lines.map(parseRecord), journal }
    } catch (error) {
      throw new Problem(`Cannot open ${path}: ${causeOf(error)}.`, { cause: error })
    }
  }

  /** As far as it is good, and without touching the file. */
  read(id: string): ShowRecord {
    try {
      const { header, lines } = this.scan(id)
      return { header, records: lines.map(parseRecord) }
    } catch (error) {
      throw new Problem(`Cannot read ${this.pathOf(id)}: ${causeOf(error)}.`, { cause: error })
    }
  }

  /** What the disk has refused is read from memory. */
  scan(id: string): Scan {
    return scanJournal(this.unsavedJournal(id)?.text ?? readFileSync(this.pathOf(id), 'utf8'), this.upgrades)
  }

  /** Newest first. */
  ids(): string[] {
    const files = [...this.filesOnDisk(), ...this.folder.unsavedJournals.map(({ path }) => path)]
    return [...new Set(files.map((file) => basename(file, JOURNAL_EXTENSION)))].sort().reverse()
  }

  /** The show that was live when the app last stopped. */
  leftOpen(): string | null {
    try {
      return readFileSync(this.marker, 'utf8').trim() || null
    } catch {
      return null
    }
  }

  markOpen(id: string | null): void {
    const source = { what: 'The note of which show is open', contents: () => id }
    if (id !== null && id === this.leftOpen()) this.folder.track(this.marker, source)
    else this.folder.save(this.marker, source)
  }

  /** Copies a pack, so that its show can resume without the original. Returns the copy's name. */
  keepPack(pack: Pack<PackPuzzle>): string {
    const source = packSource(pack)
    const file = `${createHash('sha256').update(source.contents()).digest('hex').slice(0, 16)}.json`
    this.folder.save(this.packPathOf(file), source)
    return file
  }

  /** Most shows draw from the built-in puzzles, which have just been `checked`. */
  readPack(file: string, alphabet: Alphabet, checked?: Pack<PackPuzzle>): Pack<PackPuzzle> {
    const path = this.packPathOf(file)
    try {
      const unsaved = this.folder.unsaved(path)
      const stored = unsaved ? parseVersioned(JSON.parse(unsaved), PACK_KIND) : readVersioned(path, PACK_KIND)
      const pack = checkPack(stored, alphabet, 'it', checked)
      if (pack.puzzles.length === 0) throw new Problem('it holds no puzzles')
      if (!unsaved) this.folder.track(path, packSource(pack))
      return pack
    } catch (error) {
      throw new Problem(`Cannot use ${path}: ${causeOf(error).replace(/\.$/, '')}.`, { cause: error })
    }
  }

  private unsavedJournal(id: string): Journal | undefined {
    return this.folder.unsavedJournals.find(({ path }) => path === this.pathOf(id))
  }

  private filesOnDisk(): string[] {
    try {
      return filesIn(this.folder.pathOf('shows'), JOURNAL_EXTENSION)
    } catch {
      return []
    }
  }

  private pathOf(id: string): string {
    return this.folder.pathOf('shows', basename(id) + JOURNAL_EXTENSION)
  }

  private packPathOf(file: string): string {
    return this.folder.pathOf('show-packs', basename(file))
  }
}
