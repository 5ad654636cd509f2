import { appendFileSync, existsSync, readFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { causeOf, errorCode, Problem } from '../../common/problem'
import type { DataFolder, FileSource } from '../../storage/data-folder'
import { makeFolder } from '../../storage/folders'
import { writeWhole } from '../../storage/write-whole'

/** The answers that a room has seen, one a line. A show only appends, which is quick and cannot harm the lines above. */
export class Played {
  private loaded: Set<string> | null = null
  /** Set where the file is there but cannot be read. It is then never replaced. */
  private whyUnread: string | null = null
  private readonly source: FileSource = {
    what: 'The list of played puzzles',
    contents: () => [...this.all()].join('\n'),
    fsync: false,
  }

  constructor(
    private readonly folder: DataFolder,
    private readonly path: string,
  ) {}

  /** Longest ago first. */
  get answers(): ReadonlySet<string> {
    return this.all()
  }

  /** It never throws, since a show is on. */
  note(answer: string): void {
    const { folder, path, source } = this
    this.all().delete(answer)
    this.all().add(answer)
    if (!existsSync(path) || folder.unsaved(path) !== undefined) return folder.save(path, source)
    try {
      // The line end comes first, so that a line torn by a crash cannot swallow this one.
      appendFileSync(path, `\n${answer}`)
    } catch (error) {
      if (this.whyUnread === null) folder.save(path, source)
      else folder.warn(`Wheelhouse could not note which puzzles are played: ${causeOf(error)}.`)
    }
  }

  mark(answers: string[], played: boolean): void {
    const next = new Set(this.all())
    for (const answer of answers) next[played ? 'add' : 'delete'](answer)
    try {
      if (this.whyUnread !== null) throw new Error(this.whyUnread)
      makeFolder(dirname(this.path))
      writeWhole(this.path, [...next].join('\n'))
    } catch (error) {
      throw new Problem(`That could not be saved in ${this.path}: ${causeOf(error)}. Nothing was changed.`)
    }
    this.loaded = next
    this.folder.track(this.path, this.source)
  }

  private all(): Set<string> {
    return (this.loaded ??= this.load())
  }

  private load(): Set<string> {
    const { folder, path } = this
    try {
      const unsaved = folder.unsaved(path)
      const newestFirst = (unsaved ?? readFileSync(path, 'utf8')).split(/\r?\n/).filter(Boolean).reverse()
      if (unsaved === undefined) folder.track(path, this.source)
      return new Set([...new Set(newestFirst)].reverse())
    } catch (error) {
      if (errorCode(error) === 'ENOENT') return new Set()
      this.whyUnread = causeOf(error)
      folder.warn(`Cannot read ${path}: ${this.whyUnread}. Played puzzles may come up again.`)
      return new Set()
    }
  }
}
