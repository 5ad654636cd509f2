import { appendFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { causeOf, errorCode, Problem } from '../problem'
import { writeWhole } from './write-whole'

/** The answers that a room has seen, one a line. A show only appends, which is quick and cannot harm the lines above. */
export class Played {
  private readonly path: string
  private loaded: Set<string> | null = null
  private whyUnread: string | null = null

  constructor(
    dataDir: string,
    private readonly warn: (text: string) => void,
  ) {
    this.path = join(dataDir, 'played.txt')
  }

  /** Longest ago first. */
  get answers(): ReadonlySet<string> {
    return this.all()
  }

  /** It never throws, since a show is on. */
  note(answer: string): void {
    this.all().delete(answer)
    this.all().add(answer)
    try {
      // The line end comes first, so that a line torn by a crash cannot swallow this one.
      appendFileSync(this.path, `\n${answer}`)
    } catch (error) {
      this.warn(`Wheelhouse could not note which puzzles are played: ${causeOf(error)}.`)
    }
  }

  mark(answers: string[], played: boolean): void {
    const next = new Set(this.all())
    for (const answer of answers) next[played ? 'add' : 'delete'](answer)
    try {
      if (this.whyUnread !== null) throw new Error(this.whyUnread)
      writeWhole(this.path, [...next].join('\n'))
    } catch (error) {
      throw new Problem(`That could not be saved in ${this.path}: ${causeOf(error)}. Nothing was changed.`)
    }
    this.loaded = next
  }

  private all(): Set<string> {
    return (this.loaded ??= this.load())
  }

  private load(): Set<string> {
    try {
      const newestFirst = readFileSync(this.path, 'utf8').split(/\r?\n/).filter(Boolean).reverse()
      return new Set([...new Set(newestFirst)].reverse())
    } catch (error) {
      if (errorCode(error) === 'ENOENT') return new Set()
      this.whyUnread = causeOf(error)
      this.warn(`Cannot read ${this.path}: ${this.whyUnread}. Played puzzles may come up again.`)
      return new Set()
    }
  }
}
