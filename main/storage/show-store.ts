import type { SavedShow } from '@shared/console-view'
import type { Alphabet } from '@shared/puzzles'
import { createHash, randomBytes } from 'node:crypto'
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, truncateSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { PackPuzzle } from '../engine/puzzle/puzzle'
import { PACK_FORMAT, packJson, type Pack } from '../library/pack'
import { checkPack, packFile } from '../library/pack-file'
import { causeOf, Problem } from '../problem'
import { Journal } from './journal'
import { parseRecord, scanJournal, type JournalHeader, type JournalRecord, type Scan } from './journal-format'
import { readVersioned } from './shelf'
import { writeWhole } from './write-whole'

const EXTENSION = '.jsonl'

export interface ShowRecord {
  header: JournalHeader
  records: JournalRecord[]
}

export interface StoredShow extends ShowRecord {
  id: string
  journal: Journal
}

/** Returns the cause of a failure. */
function attempt(write: () => void): string | null {
  try {
    write()
    return null
  } catch (error) {
    return causeOf(error)
  }
}

/** The shows in a data folder, the packs that they draw from, and a note of which show is open. */
export class ShowStore {
  private readonly shows: string
  private readonly packs: string
  private readonly marker: string
  /** What the disk has refused. It is read from here until `retry` gets it saved. */
  private readonly unsaved = {
    journals: new Map<string, Journal>(),
    packs: new Map<string, Pack<PackPuzzle>>(),
    marker: undefined as string | null | undefined,
  }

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
      const journal = this.unsaved.journals.get(id) ?? new Journal(path, { bytes, sum })
      return { id, header, records: lines.map(parseRecord), journal }
    } catch (error) {
      throw new Problem(`Cannot open ${path}: ${causeOf(error)}.`, { cause: error })
    }
  }

  /** For a show that is no longer live. Returns why it is not saved, if it is not. */
  putAway({ id, journal }: StoredShow): string | null {
    if (journal.isBehind) this.unsaved.journals.set(id, journal)
    return journal.problem
  }

  get isBehind(): boolean {
    const { journals, packs, marker } = this.unsaved
    return journals.size > 0 || packs.size > 0 || marker !== undefined
  }

  retry(): void {
    const { journals, packs, marker } = this.unsaved
    for (const pack of packs.values()) this.keepPack(pack)
    for (const [id, journal] of journals) {
      journal.close()
      if (!journal.isBehind) journals.delete(id)
    }
    if (marker !== undefined) this.markOpen(marker)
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
    return [...new Set([...this.idsOnDisk(), ...this.unsaved.journals.keys()])].sort().reverse()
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

  /** Returns why it could not. */
  markOpen(id: string | null): string | null {
    const problem = attempt(() => {
      if (id === null) rmSync(this.marker, { force: true })
      else if (id !== this.leftOpen()) writeWhole(this.marker, id)
    })
    this.unsaved.marker = problem === null ? undefined : id
    return problem
  }

  /** Copies a pack, so that its show can resume without the original. */
  keepPack(pack: Pack<PackPuzzle>): { file: string; problem: string | null } {
    const json = JSON.stringify(packJson(pack))
    const file = `${createHash('sha256').update(json).digest('hex').slice(0, 16)}.json`
    const problem = attempt(() => {
      mkdirSync(this.packs, { recursive: true })
      writeWhole(join(this.packs, file), json)
    })
    if (problem === null) this.unsaved.packs.delete(file)
    else this.unsaved.packs.set(file, pack)
    return { file, problem }
  }

  readPack(file: string, alphabet: Alphabet): Pack<PackPuzzle> {
    const path = join(this.packs, basename(file))
    try {
      const kind = { format: PACK_FORMAT, schema: packFile }
      return this.unsaved.packs.get(file) ?? checkPack(readVersioned(path, kind), alphabet, 'it')
    } catch (error) {
      throw new Problem(`Cannot use ${path}: ${causeOf(error).replace(/\.$/, '')}.`, { cause: error })
    }
  }

  private idsOnDisk(): string[] {
    try {
      return readdirSync(this.shows).flatMap((name) => (name.endsWith(EXTENSION) ? basename(name, EXTENSION) : []))
    } catch {
      return []
    }
  }

  private scan(id: string): Scan {
    return scanJournal(this.unsaved.journals.get(id)?.text() ?? readFileSync(this.pathOf(id), 'utf8'))
  }

  private pathOf(id: string): string {
    return join(this.shows, basename(id) + EXTENSION)
  }
}
