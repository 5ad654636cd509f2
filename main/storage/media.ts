import { randomBytes } from 'node:crypto'
import { copyFileSync, mkdirSync, rmSync, statSync } from 'node:fs'
import { basename, extname, join } from 'node:path'
import { causeOf, Problem } from '../problem'

const MAX_BYTES = 30 * 1024 * 1024

/** The host's logo and sounds are copied, so a show does not depend on a memory stick. */
export class MediaStore {
  readonly folder: string

  constructor(dataDir: string) {
    this.folder = join(dataDir, 'media')
  }

  add(path: string): { name: string; file: string } {
    const name = basename(path)
    const file =
      randomBytes(8).toString('hex') +
      extname(name)
        .toLowerCase()
        .replace(/[^.\w]/g, '')
    try {
      if (statSync(path).size > MAX_BYTES) throw new Problem('it is larger than 30 MB')
      mkdirSync(this.folder, { recursive: true })
      copyFileSync(path, join(this.folder, file))
    } catch (error) {
      throw new Problem(`Cannot use ${name}: ${causeOf(error)}.`, { cause: error })
    }
    return { name, file }
  }

  remove(file: string): void {
    rmSync(join(this.folder, basename(file)), { force: true })
  }
}
