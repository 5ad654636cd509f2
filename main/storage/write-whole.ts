import { closeSync, fsyncSync, openSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { rename } from './rename'

export interface WriteOptions {
  fsync?: boolean
  mode?: number
  /** Whether to wait a moment for another program to let go of the file. */
  mayWait?: boolean
}

/**
 * Replaces a file with all of the text, or throws and leaves it as it was. The write-file-atomic package will not do:
 * on a nearly full disk it takes a short write for a whole one.
 */
export function writeWhole(path: string, text: string | Uint8Array, options: WriteOptions = {}): void {
  const { fsync = true, mode, mayWait } = options
  const old = statSync(path, { throwIfNoEntry: false })
  const target = old ? realpathSync(path) : path
  // Always the same name, so that kills cannot pile them up.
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
