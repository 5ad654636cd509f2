import { closeSync, fsyncSync, openSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { crc32 } from 'node:zlib'
import { decodeText } from './decode'
import { rename } from './rename'

export interface WriteOptions {
  fsync?: boolean
  mode?: number
  /** Whether to wait a moment for another program to let go of the file. */
  mayWait?: boolean
  /** The format being written. A file of an older format is copied aside before it is replaced. */
  format?: number
}

/**
 * Replaces a file with all of the text, or throws and leaves it as it was. The write-file-atomic package will not do:
 * on a nearly full disk it takes a short write for a whole one.
 */
export function writeWhole(path: string, text: string | Uint8Array, options: WriteOptions = {}): void {
  const { fsync = true, mode, mayWait, format = 1 } = options
  const old = statSync(path, { throwIfNoEntry: false })
  const target = old ? realpathSync(path) : path
  if (old && format > 1) keepIfOlder(target, format, old.mode)
  // Always the same name, so that crashes leave at most one of these behind.
  const draft = `${target}.unfinished`
  const file = openSync(draft, 'w', mode ?? old?.mode)
  try {
    try {
      writeFileSync(file, text)
      if (fsync) fsyncSync(file)
    } finally {
      closeSync(file)
    }
    rename(draft, target, mayWait)
  } catch (error) {
    rmSync(draft, { force: true })
    throw error
  }
}

/** The copy is named by its contents, so a retry makes no second one and a different original is never overwritten. */
function keepIfOlder(path: string, format: number, mode: number): void {
  const bytes = readFileSync(path)
  const saved = Number(/"format"\s*:\s*(\d+)/.exec(decodeText(bytes))?.[1])
  if (saved < format) writeWhole(`${path}.format-${saved}-${crc32(bytes).toString(16)}`, bytes, { mode })
}
