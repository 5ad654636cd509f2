import { mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { z } from 'zod'
import { decodeText } from '../library/decode'
import { causeOf, errorCode, firstIssue, Problem } from '../problem'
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
  private loaded: Map<string, Item> | null = null

  constructor(
    private readonly folder: string,
    private readonly kind: FileKind<Item>,
    private readonly warn: (text: string) => void,
  ) {}

  /** By id. */
  get items(): ReadonlyMap<string, Item> {
    return (this.loaded ??= this.load())
  }

  /** Null takes the item off the shelf, and keeps its file in `deleted/`. If the disk refuses, nothing changes. */
  put(id: string, item: Item | null): void {
    const items = (this.loaded ??= this.load())
    const file = id + EXTENSION
    try {
      mkdirSync(item === null ? join(this.folder, 'deleted') : this.folder, { recursive: true })
      if (item === null) renameSync(join(this.folder, file), join(this.folder, 'deleted', file))
      else writeWhole(join(this.folder, file), JSON.stringify(this.kind.print(item)))
    } catch (error) {
      if (item !== null || errorCode(error) !== 'ENOENT')
        throw new Problem(`That could not be saved in ${this.folder}: ${causeOf(error)}. Nothing was changed.`)
    }
    if (item === null) items.delete(id)
    else items.set(id, item)
  }

  private load(): Map<string, Item> {
    const items = new Map<string, Item>()
    for (const name of this.fileNames()) {
      const path = join(this.folder, name)
      try {
        items.set(basename(name, EXTENSION), readVersioned(path, this.kind))
      } catch (error) {
        this.warn(`Cannot use ${path}: ${causeOf(error)}. It is left as it is.`)
      }
    }
    return items
  }

  private fileNames(): string[] {
    try {
      return readdirSync(this.folder).filter((name) => name.endsWith(EXTENSION))
    } catch (error) {
      if (errorCode(error) !== 'ENOENT') this.warn(`Cannot read ${this.folder}: ${causeOf(error)}.`)
      return []
    }
  }
}
