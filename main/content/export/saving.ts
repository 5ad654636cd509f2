import { urlOf } from '@shared/media-url'
import { randomBytes } from 'node:crypto'
import { readdir, rm } from 'node:fs/promises'
import { causeOf, Problem } from '../../common/problem'
import { writeWhole } from '../../storage/write-whole'
import type { AssetStore } from '../assets/asset-store'
import type { Document } from './documents'

interface SavingDeps {
  assets: AssetStore
  files: { printPdf(html: string, isNumbered: boolean): Promise<Uint8Array> }
}

export const hasMedia = ({ assets = [] }: Document): boolean => assets.length > 0

export async function saveDocument(path: string, document: Document, { assets, files }: SavingDeps): Promise<void> {
  const { kind, text, assets: media = [] } = document
  try {
    if (hasMedia(document)) await (await import('../assets/bundle')).writeBundle(path, text, media, assets)
    else writeWhole(path, kind === 'pdf' ? await files.printPdf(text, !document.isLoose) : text)
  } catch (error) {
    throw new Problem(`Cannot save ${path}: ${causeOf(error)}.`, { cause: error })
  }
}

/** A show with media is too large for a reply, so it waits in the media folder, in place of the last. Gives its address. */
export async function offerDocument(document: Document, deps: SavingDeps): Promise<string> {
  const { assets } = deps
  for (const file of await readdir(assets.folder)) if (file.endsWith('.wheelhouse')) await rm(assets.pathOf({ file }))
  const file = `${randomBytes(16).toString('hex')}.wheelhouse`
  await saveDocument(assets.pathOf({ file }), document, deps)
  return urlOf({ file })
}
