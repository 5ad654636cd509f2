import { existsSync, mkdirSync, renameSync } from 'node:fs'
import { dirname } from 'node:path'
import { z } from 'zod'
import { readJsonFile } from '../library/json-file'
import { causeOf, errorCode } from '../problem'
import { writeWhole } from './write-whole'

const stamp = z.object({ format: z.number() })

interface Contents<Item> {
  format: number
  schema: z.ZodType<Item>
  /** What follows when it cannot be read, such as "the defaults apply". */
  without: string
  /** The warning for a save that has failed. */
  unsaved(cause: string): string
}

/** One JSON file that is saved over and over. A damaged one is set aside, and a newer or unreadable one left alone. */
export class KeptFile<Item> {
  private mayOverwrite = true

  constructor(
    private readonly path: string,
    private readonly contents: Contents<Item>,
    private readonly warn: (text: string) => void,
  ) {}

  /** Null if there is none that can be used. */
  load(): Item | null {
    const { path, contents } = this
    if (!existsSync(path)) return null
    try {
      const { format } = readJsonFile(path, stamp)
      if (format <= contents.format) return readJsonFile(path, contents.schema)
      this.leaveAlone(`A newer Wheelhouse saved ${path} (format ${format}).`)
    } catch (error) {
      const { cause } = error as Error
      // The parser's own message quotes the file, which may hold an answer.
      if (cause instanceof SyntaxError) this.setAside(`Cannot read ${path}: it is not whole JSON.`)
      else if (errorCode(cause)) this.leaveAlone(causeOf(error))
      else this.setAside(causeOf(error))
    }
    return null
  }

  /** It never throws, since play goes on. */
  save(text: string, options: { fsync: boolean; mode?: number }): void {
    if (!this.mayOverwrite) return
    try {
      mkdirSync(dirname(this.path), { recursive: true })
      writeWhole(this.path, text, options)
    } catch (error) {
      this.warn(this.contents.unsaved(causeOf(error)))
    }
  }

  private setAside(why: string): void {
    const aside = `${this.path}.damaged-${Date.now()}`
    try {
      renameSync(this.path, aside)
    } catch {
      return this.leaveAlone(why)
    }
    this.warn(`${why} It is kept as ${aside}, and ${this.contents.without}.`)
  }

  private leaveAlone(why: string): void {
    this.mayOverwrite = false
    this.warn(`${why} It is left as it is, nothing is saved in it, and ${this.contents.without}.`)
  }
}
