import { MAX_ASSET_MEGABYTES, type Asset, type AssetKind } from '@shared/assets'
import { createHash, randomUUID } from 'node:crypto'
import { createReadStream, createWriteStream, existsSync } from 'node:fs'
import { rename, rm, stat } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { causeOf, Problem } from '../../common/problem'
import { makeFolder } from '../../storage/folders'
import { extensionFor, HEAD_BYTES } from './file-kinds'

export type AssetSource = { path: string } | { name: string; bytes: Uint8Array }

function limitSize(bytes: number, kind: AssetKind): void {
  const most = MAX_ASSET_MEGABYTES[kind]
  if (bytes > most * 2 ** 20) throw new Problem(`it is larger than ${most} MB`)
}

/** The pictures, videos and sounds of shows. Each is stored once, under a name made from its contents. */
export class AssetStore {
  constructor(readonly folder: string) {}

  pathOf({ file }: Pick<Asset, 'file'>): string {
    return join(this.folder, basename(file))
  }

  has(asset: Asset): boolean {
    return existsSync(this.pathOf(asset))
  }

  async add(kind: AssetKind, source: AssetSource): Promise<Asset> {
    const name = basename('path' in source ? source.path : source.name)
    try {
      const stats = 'path' in source ? await stat(source.path) : null
      if (stats && !stats.isFile()) throw new Problem('it is not a file')
      limitSize('path' in source ? (stats?.size ?? 0) : source.bytes.length, kind)
      const stream = 'path' in source ? createReadStream(source.path) : Readable.from([source.bytes])
      return { name, file: await this.keep(stream, (hash, head) => `${hash}.${extensionFor(kind, head, name)}`) }
    } catch (error) {
      throw new Problem(`Cannot use ${name}: ${causeOf(error)}.`, { cause: error })
    }
  }

  /** Copies it a piece at a time. `nameOf` may throw, and then nothing is kept. */
  async keep(stream: Readable, nameOf: (hash: string, head: Buffer) => string): Promise<string> {
    const draft = join(this.folder, `.${randomUUID()}.unfinished`)
    const hash = createHash('sha256')
    let head = Buffer.alloc(0)
    async function* noted(chunks: AsyncIterable<Uint8Array>) {
      for await (const chunk of chunks) {
        if (head.length < HEAD_BYTES) head = Buffer.concat([head, chunk.subarray(0, HEAD_BYTES)])
        hash.update(chunk)
        yield chunk
      }
    }
    try {
      makeFolder(this.folder)
      await pipeline(stream, noted, createWriteStream(draft, { flush: true }))
      const file = nameOf(hash.digest('hex').slice(0, 32), head)
      await rename(draft, this.pathOf({ file }))
      return file
    } finally {
      await rm(draft, { force: true })
    }
  }
}
