import { MAX_IMPORT_BYTES } from '@shared/importing'
import { readFileSync, statSync } from 'node:fs'
import { Problem } from '../../../common/problem'

export function limitBytes(size: number, when = ''): void {
  if (size > MAX_IMPORT_BYTES) throw new Problem(`it is larger than ${MAX_IMPORT_BYTES / 2 ** 20} MB${when}`)
}

export function readBytes(path: string): Uint8Array {
  const stats = statSync(path)
  if (stats.isDirectory()) throw new Problem('it is a folder')
  // Reading a device or a pipe might never end.
  if (!stats.isFile()) throw new Problem('it is a device or a pipe, not a file')
  limitBytes(stats.size)
  return readFileSync(path)
}
