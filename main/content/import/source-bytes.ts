import type { AssetStore } from '../assets/asset-store'
import { isBundle } from '../assets/is-bundle'
import { readBytes } from './readers/bytes'

/** What there is to read in a file, or at a path. Of a show with media that is its JSON, and the media go to `store`. */
export function bytesToImport(source: string | Uint8Array, store: AssetStore | null): Uint8Array | Promise<Uint8Array> {
  // The zip libraries are loaded only for a show that needs them.
  if (isBundle(source)) return import('../assets/bundle').then(({ readBundle }) => readBundle(source, store))
  return typeof source === 'string' ? readBytes(source) : source
}
