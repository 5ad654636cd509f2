import { existsSync } from 'node:fs'
import { z } from 'zod'
import { causeOf, errorCode } from '../common/problem'
import type { DataFolder, FileSource } from './data-folder'
import { readJsonFile } from './read-json'
import { rename } from './rename'
import { currentFormat, upgrading, type StoredFormat } from './upgrades'

const stamp = z.object({ format: z.number() })

interface Contents<Item> extends StoredFormat<Item> {
  print(item: Item): string
  /** Begins the sentence "… could not be saved". */
  what: string
  /** The consequence if it cannot be read, such as "the defaults apply". */
  without: string
  mode?: number
}

/** One JSON file that is saved over and over. A damaged one is set aside, and a newer or unreadable one left alone. */
export class JsonFile<Item> {
  private readonly path: string
  private mayOverwrite = true

  constructor(
    private readonly folder: DataFolder,
    name: string,
    private readonly contents: Contents<Item>,
  ) {
    this.path = folder.pathOf(name)
  }

  /** Null if there is none that can be used. */
  load(): Item | null {
    const { folder, path, contents } = this
    const unsaved = folder.unsaved(path)
    if (unsaved !== undefined) return contents.schema.parse(JSON.parse(unsaved))
    if (!existsSync(path)) return null
    folder.forget(path)
    try {
      const { format } = readJsonFile(path, stamp)
      if (format <= currentFormat(contents.upgrades)) {
        const item = readJsonFile(path, upgrading(contents))
        folder.track(path, this.sourceOf(item, false))
        return item
      }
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
  save(item: Item, { fsync }: { fsync: boolean }): void {
    if (this.mayOverwrite) this.folder.save(this.path, this.sourceOf(item, fsync))
  }

  private sourceOf(item: Item, fsync: boolean): FileSource {
    const { what, print, mode, upgrades } = this.contents
    return { what, contents: () => print(item), fsync, mode, format: currentFormat(upgrades) }
  }

  private setAside(why: string): void {
    const aside = `${this.path}.damaged-${Date.now()}`
    try {
      rename(this.path, aside)
    } catch {
      return this.leaveAlone(why)
    }
    this.folder.warn(`${why} It is kept as ${aside}, and ${this.contents.without}.`)
  }

  private leaveAlone(why: string): void {
    this.mayOverwrite = false
    this.folder.warn(`${why} It is left as it is, nothing is saved in it, and ${this.contents.without}.`)
  }
}

/** An object that is held in memory, and saved to its file at every change. */
export class SavedObject<Item> {
  current: Item
  private readonly file: JsonFile<Item>
  private readonly fsync: boolean

  /** `blank` has the fields that the schema has no default for, to use where there is no file. */
  constructor(
    folder: DataFolder,
    name: string,
    contents: Omit<Contents<Item>, 'print'> & { fsync?: boolean },
    blank = {},
  ) {
    this.file = new JsonFile(folder, name, { ...contents, print: (item) => JSON.stringify(item, null, 2) })
    this.fsync = contents.fsync ?? false
    this.current = this.file.load() ?? contents.schema.parse({ format: currentFormat(contents.upgrades), ...blank })
  }

  change(changes: Partial<Item>): void {
    this.current = { ...this.current, ...changes }
    this.file.save(this.current, { fsync: this.fsync })
  }
}
