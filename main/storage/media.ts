import { randomBytes } from 'node:crypto'
import { mkdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { basename, extname, join } from 'node:path'
import { causeOf, Problem } from '../problem'
import { writeWhole } from './write-whole'

const MAX_BYTES = 30 * 1024 * 1024

export type MediaSource = { path: string } | { name: string; bytes: Uint8Array }

/** The host's logo and sounds are copied, so a show does not depend on a memory stick. */
export class MediaStore {
  readonly folder: string

  constructor(dataDir: string) {
    this.folder = join(dataDir, 'media')
  }

  add(source: MediaSource): { name: string; file: string } {
    const name = basename('path' in source ? source.path : source.name)
    const file =
      randomBytes(8).toString('hex') +
      extname(name)
        .toLowerCase()
        .replace(/[^.\w]/g, '')
    try {
      const size = 'path' in source ? statSync(source.path).size : source.bytes.length
      if (size > MAX_BYTES) throw new Problem('it is larger than 30 MB')
      mkdirSync(this.folder, { recursive: true })
      writeWhole(join(this.folder, file), 'path' in source ? readFileSync(source.path) : source.bytes)
    } catch (error) {
      throw new Problem(`Cannot use ${name}: ${causeOf(error)}.`, { cause: error })
    }
    return { name, file }
  }

  remove(file: string): void {
    rmSync(join(this.folder, basename(file)), { force: true })
  }
}
