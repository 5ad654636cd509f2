import { existsSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { causeOf } from '../common/problem'
import { makeFolder } from './folders'
import { Journal, type JournalStart } from './journal'
import { writeWhole, type WriteOptions } from './write-whole'

const CHECK_MS = 2000

/** How to write a file from what is in memory. */
export interface FileSource extends WriteOptions {
  /** Begins the sentence "… could not be saved". */
  what: string
  /** Null means that there should be no such file. */
  contents(): string | Uint8Array | null
}

interface FolderListener {
  warn(text: string): void
  /** Takes back a warning whose cause has gone. */
  withdraw(text: string): void
  /** Called when a check has found something that the host should see. */
  changed(): void
}

interface KnownFile {
  source: FileSource
  /** Set for as long as the disk refuses it. */
  warning: string | null
}

/**
 * Keeps the disk in step with memory. A file that could not be saved is tried again, and one that another program has
 * deleted is written again.
 */
export class DataFolder {
  /** How many times files have been found missing. A list of files that was read earlier may be out of date. */
  losses = 0
  private readonly files = new Map<string, KnownFile>()
  /** Each with its warning, if it has one. */
  private readonly journals = new Map<Journal, string | null>()
  private timer: ReturnType<typeof setInterval> | undefined

  constructor(
    private readonly root: string,
    private readonly listener: FolderListener,
  ) {}

  pathOf(...names: string[]): string {
    return join(this.root, ...names)
  }

  warn(text: string): void {
    this.listener.warn(text)
  }

  /** Watches a file that is already on the disk, to write it again if it goes missing. */
  track(path: string, source: FileSource): void {
    this.forget(path)
    this.files.set(path, { source, warning: null })
  }

  forget(path: string): void {
    this.withdraw(this.files.get(path)?.warning)
    this.files.delete(path)
  }

  /** It never throws, since play goes on. */
  save(path: string, source: FileSource): void {
    const before = this.files.get(path)?.warning ?? null
    try {
      const contents = source.contents()
      if (contents === null) {
        rmSync(path, { force: true })
        return this.forget(path)
      }
      makeFolder(dirname(path))
      // Only the first try waits for a busy file, or the retries would make a show stutter.
      writeWhole(path, contents, { ...source, mayWait: before === null })
      this.track(path, source)
    } catch (error) {
      const warning = `${source.what} could not be saved: ${causeOf(error)}. That is done as soon as the disk allows.`
      if (warning !== before) {
        this.forget(path)
        this.warn(warning)
      }
      this.files.set(path, { source, warning })
    }
  }

  /** What a file should hold, if it is missing or its last save failed. */
  unsaved(path: string): string | undefined {
    const file = this.files.get(path)
    const isBehind = file && (file.warning !== null || !existsSync(path))
    return isBehind ? file.source.contents()?.toString() : undefined
  }

  /** The journal is checked until it is closed and whole on the disk. */
  openJournal(path: string, start?: JournalStart): Journal {
    const journal = new Journal(path, start, (keptAs) => this.onJournalLost(keptAs))
    this.journals.set(journal, null)
    return journal
  }

  /** For a show that is no longer live. The desk has its own warning for the one that is. */
  warnUntilSaved(journal: Journal): void {
    if (journal.problem === null) return
    const warning = `The show that you left is not saved yet: ${journal.problem}. Mend that before you quit.`
    this.withdraw(this.journals.get(journal))
    this.journals.set(journal, warning)
    this.warn(warning)
  }

  get unsavedJournals(): Journal[] {
    return [...this.journals.keys()].filter(({ problem }) => problem !== null)
  }

  startChecking(): void {
    this.timer = setInterval(() => this.check(), CHECK_MS).unref()
  }

  check(): void {
    const before = this.warningSummary()
    for (const [journal, warning] of this.journals) {
      journal.check()
      if (journal.problem !== null) continue
      this.withdraw(warning)
      if (journal.isClosed) this.journals.delete(journal)
      else this.journals.set(journal, null)
    }
    this.saveWhatIsMissing()
    if (this.warningSummary() !== before) this.listener.changed()
  }

  close(): void {
    clearInterval(this.timer)
    this.check()
  }

  private withdraw(warning: string | null | undefined): void {
    if (warning) this.listener.withdraw(warning)
  }

  private warningSummary(): string {
    const ofFiles = [...this.files.values()].map(({ warning }) => warning)
    const ofJournals = [...this.journals].flatMap(([{ problem }, warning]) => [problem, warning])
    return [this.losses, ...ofFiles, ...ofJournals].filter(Boolean).join()
  }

  private saveWhatIsMissing(): void {
    const due = [...this.files].filter(([path, { warning }]) => warning !== null || !existsSync(path))
    if (due.some(([, { warning }]) => warning === null)) this.noteLoss()
    for (const [path, { source }] of due) this.save(path, source)
  }

  private onJournalLost(keptAs: string | null): void {
    this.noteLoss(keptAs)
    this.saveWhatIsMissing()
  }

  private noteLoss(keptAs: string | null = null): void {
    this.losses++
    this.warn(
      keptAs === null
        ? `Files were deleted or moved from ${this.root}. What Wheelhouse had open is saved there again; past shows may be missing.`
        : `Another program changed this show's file. The show is saved again, and that file is kept as ${keptAs}.`,
    )
  }
}
