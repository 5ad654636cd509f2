import { ASSET_FILE, MAX_ASSET_MEGABYTES, type Asset } from '@shared/assets'
import { MAX_IMPORT_BYTES } from '@shared/importing'
import { createWriteStream } from 'node:fs'
import { rename, rm, stat } from 'node:fs/promises'
import { extname } from 'node:path'
import type { Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { promisify } from 'node:util'
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl'
import yazl from 'yazl'
import { Problem } from '../../common/problem'
import type { AssetStore } from './asset-store'
import { SHOW_ENTRY } from './is-bundle'

// A show with media is a zip: its JSON first, and then each asset under `media/`, as it is.

const MOST_ASSETS = 500
const MOST_GIGABYTES = 4
const DAMAGED = 'it is damaged or cut short; copy it again'

function limit(sizes: number[]): void {
  if (sizes.length > MOST_ASSETS) throw new Problem(`it has more than ${MOST_ASSETS} pictures, videos and sounds`)
  if (sizes.reduce((sum, size) => sum + size, 0) > MOST_GIGABYTES * 2 ** 30)
    throw new Problem(`its media come to more than ${MOST_GIGABYTES} GB`)
  if (sizes.some((size) => size > MAX_ASSET_MEGABYTES.video * 2 ** 20))
    throw new Problem(`a file in it is larger than ${MAX_ASSET_MEGABYTES.video} MB`)
}

/** It replaces the file only once all is written. */
export async function writeBundle(path: string, json: string, assets: Asset[], store: AssetStore): Promise<void> {
  limit(await Promise.all(assets.map(async (asset) => (await stat(store.pathOf(asset))).size)))
  const zip = new yazl.ZipFile()
  zip.on('error', (error: Error) => (zip.outputStream as Readable).destroy(error))
  zip.addBuffer(Buffer.from(json), SHOW_ENTRY)
  for (const asset of assets) zip.addFile(store.pathOf(asset), `media/${asset.file}`, { compress: false })
  zip.end()
  const draft = `${path}.unfinished`
  try {
    await pipeline(zip.outputStream, createWriteStream(draft, { flush: true }))
    await rename(draft, path)
  } finally {
    await rm(draft, { force: true })
  }
}

function entriesOf(zip: ZipFile): Promise<Entry[]> {
  const entries: Entry[] = []
  return new Promise((resolve, reject) => {
    zip.on('entry', (entry: Entry) => entries.push(entry) && zip.readEntry())
    zip.on('end', () => resolve(entries)).on('error', reject)
    zip.readEntry()
  })
}

/** The sizes are checked before anything is unpacked, and yauzl stops an entry that outgrows its own. */
async function unpack(zip: ZipFile, store: AssetStore | null): Promise<Uint8Array> {
  limit(Array.from({ length: Math.min(zip.entryCount - 1, MOST_ASSETS + 1) }, () => 0))
  const [show, ...others] = await entriesOf(zip)
  if (show?.fileName !== SHOW_ENTRY) throw new Problem(DAMAGED)
  if (show.uncompressedSize > MAX_IMPORT_BYTES) throw new Problem('it is larger than 50 MB without its media')
  limit(others.map(({ uncompressedSize }) => uncompressedSize))
  const open = promisify<Entry, Readable>(zip.openReadStream.bind(zip))
  for (const entry of others) {
    const file = entry.fileName.replace(/^media\//, '')
    if (!store || !ASSET_FILE.test(file) || store.has({ file, name: file })) continue
    await store.keep(await open(entry), (hash) => {
      if (hash + extname(file) !== file) throw new Problem(DAMAGED)
      return file
    })
  }
  return buffer(await open(show))
}

/** Gives the show's JSON. With a `store`, its media go there first. */
export async function readBundle(source: string | Uint8Array, store: AssetStore | null): Promise<Uint8Array> {
  const options = { lazyEntries: true, autoClose: false }
  let zip: ZipFile | undefined
  try {
    zip = await (typeof source === 'string'
      ? promisify<string, Options, ZipFile>(yauzl.open)(source, options)
      : promisify<Buffer, Options, ZipFile>(yauzl.fromBuffer)(Buffer.from(source), options))
    return await unpack(zip, store)
  } catch (error) {
    // A full disk has its own cause.
    throw error instanceof Problem || (error instanceof Error && 'syscall' in error)
      ? error
      : new Problem(DAMAGED, { cause: error })
  } finally {
    zip?.close()
  }
}
