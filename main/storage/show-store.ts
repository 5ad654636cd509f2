import type { SavedShow } from '@shared/console-view'
import type { Alphabet } from '@shared/puzzles'
import { createHash, randomBytes } from 'node:crypto'
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, truncateSync } from 'node:fs'
import { basename, join } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import type { PackPuzzle } from '../engine/puzzle/puzzle'
import { packJson, type Pack } from '../library/pack'
import { readJsonPack } from '../library/pack-file'
import { causeOf, Problem } from '../problem'
import { Journal } from './journal'
import { parseRecord, scanJournal, type JournalHeader, type JournalRecord, type Scan } from './journal-format'

const EXTENSION = '.jsonl'

export interface ShowRecord {
  header: JournalHeader
  records: JournalRecord[]
}

export interface StoredShow extends ShowRecord {
  id: string
  journal: Journal
}

/** The shows in a data folder, the packs that they draw from, and a note of which show is open. */
export class ShowStore {
  private readonly shows: string
  private readonly packs: string
  private readonly marker: string

  constructor(dataDir: string) {
    this.shows = join(dataDir, 'shows')
    this.packs = join(dataDir, 'show-packs')
    this.marker = join(dataDir, 'open-show.txt')
  }

  create(header: JournalHeader): StoredShow {
    const id = `${header.startedAt.replace(/[:.]/g, '-')}-${randomBytes(2).toString('hex')}`
    const journal = new Journal(this.pathOf(id))
    journal.append(header)
    return { id, header, records: [], journal }
  }

  /** Of a damaged show this opens the good part, once the whole file has been copied aside. */
  open(id: string): StoredShow {
    const path = this.pathOf(id)
    try {
      const { header, lines, bytes, sum, damaged } = this.scan(id)
      if (damaged) {
        copyFileSync(path, `${path}.damaged-${Date.now()}`)
        truncateSync(path, bytes)
      }
      return { id, header, records: lines.map(parseRecord), journal: new Journal(path, { bytes, sum }) }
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

  /** Newest first. */
  ids(): string[] {
    try {
      const names = readdirSync(this.shows).filter((name) => name.endsWith(EXTENSION))
      return names
        .map((name) => basename(name, EXTENSION))
        .sort()
        .reverse()
    } catch {
      return []
    }
  }

  list(): SavedShow[] {
    return this.ids().map((id) => this.describe(id))
  }

  describe(id: string): SavedShow {
    try {
      const { header, lines, damaged } = this.scan(id)
      const { names, preset, rundown } = header.setup
      const last = lines.at(-1)
      const segment = rundown[last === undefined ? 0 : parseRecord(last).segment]
      const state = damaged ? 'damaged' : segment?.kind === 'finale' ? 'finished' : 'unfinished'
      const { startedAt, rehearsal = false } = header
      return { id, state, names, preset: preset.name, startedAt, segment: segment?.name ?? '', rehearsal }
    } catch (error) {
      return { id, state: 'unreadable', problem: `${id}${EXTENSION} cannot be opened: ${causeOf(error)}.` }
    }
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
    if (id === null) rmSync(this.marker, { force: true })
    else writeFileAtomic.sync(this.marker, id)
  }

  /** Copies a pack, so that its show can resume without the original. Returns the copy's name. */
  keepPack(pack: Pack): string {
    const json = JSON.stringify(packJson(pack))
    const file = `${createHash('sha256').update(json).digest('hex').slice(0, 16)}.json`
    mkdirSync(this.packs, { recursive: true })
    writeFileAtomic.sync(join(this.packs, file), json)
    return file
  }

  readPack(file: string, alphabet: Alphabet): Pack<PackPuzzle> {
    return readJsonPack(join(this.packs, basename(file)), alphabet)
  }

  private scan(id: string): Scan {
    return scanJournal(readFileSync(this.pathOf(id), 'utf8'))
  }

  private pathOf(id: string): string {
    return join(this.shows, basename(id) + EXTENSION)
  }
}
