import type { MediaSlot } from '@shared/console-commands'
import { randomBytes } from 'node:crypto'
import { readFileSync, rmSync, statSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { basename, extname, join } from 'node:path'
import { causeOf, Problem } from '../common/problem'
import type { AssetSource } from '../content/assets/asset-store'
import { pictureExtension, refuseIfNoSound } from '../content/assets/file-kinds'
import type { DataFolder } from '../storage/data-folder'
import { makeFolder } from '../storage/folders'
import { writeWhole } from '../storage/write-whole'

const MAX_BYTES = 30 * 1024 * 1024

const plainExtension = (name: string): string =>
  extname(name)
    .toLowerCase()
    .replace(/[^.\w]/g, '')

/** The host's logo and sounds are copied, so a show does not depend on a memory stick. */
export class MediaStore {
  readonly folder: string
  private readonly inUse: Set<string>

  constructor(
    private readonly data: DataFolder,
    inUse: { file: string }[],
  ) {
    this.folder = data.pathOf('media')
    this.inUse = new Set(inUse.map(({ file }) => this.pathOf(file)))
    // One that cannot be read is named by the page that asks for it.
    for (const path of this.inUse)
      readFile(path).then(
        (bytes) => this.inUse.has(path) && this.track(path, bytes),
        () => undefined,
      )
  }

  add(slot: MediaSlot, source: AssetSource, isReplacing: boolean): { name: string; file: string } {
    const name = basename('path' in source ? source.path : source.name)
    try {
      const size = 'path' in source ? statSync(source.path).size : source.bytes.length
      if (size > MAX_BYTES) throw new Problem('it is larger than 30 MB')
      const bytes = 'path' in source ? readFileSync(source.path) : source.bytes
      if (slot !== 'logo' && isReplacing) refuseIfNoSound(bytes)
      const extension = slot === 'logo' ? `.${pictureExtension(bytes)}` : plainExtension(name)
      const file = randomBytes(8).toString('hex') + extension
      makeFolder(this.folder)
      writeWhole(this.pathOf(file), bytes)
      this.track(this.pathOf(file), bytes)
      return { name, file }
    } catch (error) {
      throw new Problem(`Cannot use ${name}: ${causeOf(error)}.`, { cause: error })
    }
  }

  remove(file: string): void {
    const path = this.pathOf(file)
    this.inUse.delete(path)
    this.data.forget(path)
    rmSync(path, { force: true })
  }

  private pathOf(file: string): string {
    return join(this.folder, basename(file))
  }

  private track(path: string, bytes: Uint8Array): void {
    this.data.track(path, { what: 'Your logo or sound', contents: () => bytes })
  }
}
