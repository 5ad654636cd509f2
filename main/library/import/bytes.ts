import { MAX_IMPORT_BYTES } from '@shared/importing'
import { readFileSync, statSync } from 'node:fs'
import { Problem } from '../../problem'

/** A file to import. One that is too large is refused before it is read. */
export function readBytes(path: string): Uint8Array {
  if (statSync(path).size > MAX_IMPORT_BYTES) throw new Problem('it is larger than 50 MB')
  return readFileSync(path)
}
