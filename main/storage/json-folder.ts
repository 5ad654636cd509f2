import { basename, join } from 'node:path'
import { causeOf, errorCode, Problem } from '../common/problem'
import type { DataFolder } from './data-folder'
import { filesIn, makeFolder } from './folders'
import { rename } from './rename'
import { currentFormat, readVersioned, type StoredFormat } from './upgrades'
import { writeWhole } from './write-whole'

const EXTENSION = '.json'

interface ItemFormat<Item> extends StoredFormat<Item> {
  print(item: Item): string | Uint8Array
}

/** A folder with a JSON file for each item, read when it is first needed. A file that cannot be read is never touched. */
export class JsonFolder<Item> {
  private readonly folder: string
  private loaded: Map<string, Item> | null = null

  constructor(
    private readonly data: DataFolder,
    name: string,
    private readonly kind: ItemFormat<Item>,
  ) {
    this.folder = data.pathOf(name)
  }

  /** By id. */
  get items(): ReadonlyMap<string, Item> {
    return (this.loaded ??= this.load())
  }

  /** Null removes the item, and keeps its file in `deleted/`. If the disk refuses, nothing changes. */
  put(id: string, item: Item | null): void {
    const items = (this.loaded ??= this.load())
    const [path, deleted] = [join(this.folder, id + EXTENSION), join(this.folder, 'deleted')]
    try {
      makeFolder(item === null ? deleted : this.folder)
      if (item === null) rename(path, join(deleted, id + EXTENSION))
      else writeWhole(path, this.kind.print(item), { format: currentFormat(this.kind.upgrades) })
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

  private track(path: string, item: Item): void {
    this.data.track(path, { what: `A file in ${this.folder}`, contents: () => this.kind.print(item) })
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
