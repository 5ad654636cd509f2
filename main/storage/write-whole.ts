import { closeSync, fsyncSync, openSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'

interface Options {
  fsync?: boolean
  mode?: number
}

/**
 * Replaces a file with all of the text, or throws and leaves it as it was. The write-file-atomic package will not do:
 * on a nearly full disk it takes a short write for a whole one.
 */
export function writeWhole(path: string, text: string | Uint8Array, { fsync = true, mode }: Options = {}): void {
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
    renameSync(draft, target)
  } catch (error) {
    rmSync(draft, { force: true })
    throw error
  }
}
