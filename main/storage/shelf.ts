import { readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { z } from 'zod'
import { decodeText } from '../library/decode'
import { causeOf, errorCode, firstIssue, Problem } from '../problem'
import type { DataFolder } from './data-folder'
import { filesIn, makeFolder } from './folders'
import { rename } from './rename'
import { writeWhole } from './write-whole'

const EXTENSION = '.json'

export interface FileKind<Item> {
  format: number
  schema: z.ZodType<Item>
  print(item: Item): unknown
}

/** Says what is wrong, but never quotes the file, which may be a sealed pack. */
export function parseVersioned<Item>(json: unknown, { format, schema }: Omit<FileKind<Item>, 'print'>): Item {
  const saved = (json as { format?: unknown } | null)?.format
  if (typeof saved === 'number' && saved > format)
    throw new Problem(`a newer Wheelhouse saved it (format ${saved}; this one reads format ${format})`)
  const result = schema.safeParse(json)
  if (!result.success) throw new Problem(`it is damaged (${firstIssue(result.error)})`)
  return result.data
}

export function readVersioned<Item>(path: string, kind: Omit<FileKind<Item>, 'print'>): Item {
  try {
    return parseVersioned(JSON.parse(decodeText(readFileSync(path))), kind)
  } catch (error) {
    throw error instanceof SyntaxError ? new Problem('it is damaged (it is not whole JSON)') : error
  }
}

/** A folder with a JSON file for each item, read when it is first needed. A file that cannot be read is never touched. */
export class Shelf<Item> {
  private readonly folder: string
  private loaded: Map<string, Item> | null = null

  constructor(
    private readonly data: DataFolder,
    name: string,
    private readonly kind: FileKind<Item>,
  ) {
    this.folder = data.pathOf(name)
  }

  /** By id. */
  get items(): ReadonlyMap<string, Item> {
    return (this.loaded ??= this.load())
  }

  /** Null takes the item off the shelf, and keeps its file in `deleted/`. If the disk refuses, nothing changes. */
  put(id: string, item: Item | null): void {
    const items = (this.loaded ??= this.load())
    const [path, deleted] = [join(this.folder, id + EXTENSION), join(this.folder, 'deleted')]
    try {
      makeFolder(item === null ? deleted : this.folder)
      if (item === null) rename(path, join(deleted, id + EXTENSION))
      else writeWhole(path, this.textOf(item))
    } catch (error) {
      if (item !== null || errorCode(error) !== 'ENOENT')
        throw new Problem(`That could not be saved in ${this.folder}: ${causeOf(error)}. Nothing was changed.`)
    }
    if (item === null) {
      items.delete(id)
      this.data.forget(path)
    } else {
      items.set(id, item)
      this.track(path, item)
    }
  }

  private textOf(item: Item): string {
    return JSON.stringify(this.kind.print(item))
  }

  private track(path: string, item: Item): void {
    this.data.track(path, { what: `A file in ${this.folder}`, contents: () => this.textOf(item) })
  }

  private load(): Map<string, Item> {
    const items = new Map<string, Item>()
    for (const name of this.fileNames()) {
      const path = join(this.folder, name)
      try {
        const item = readVersioned(path, this.kind)
        items.set(basename(name, EXTENSION), item)
        this.track(path, item)
      } catch (error) {
        this.data.warn(`Cannot use ${path}: ${causeOf(error)}. It is left as it is.`)
      }
    }
    return items
  }

  private fileNames(): string[] {
    try {
      return filesIn(this.folder, EXTENSION)
    } catch (error) {
      if (errorCode(error) !== 'ENOENT') this.data.warn(`Cannot read ${this.folder}: ${causeOf(error)}.`)
      return []
    }
  }
}
