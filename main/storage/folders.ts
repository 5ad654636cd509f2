import { mkdirSync, readdirSync, statSync } from 'node:fs'
import { dirname } from 'node:path'

/** Makes a folder and its parents. Node's own `recursive` reports a read-only disk as a missing folder. */
export function makeFolder(path: string): void {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return
  if (dirname(path) !== path) makeFolder(dirname(path))
  mkdirSync(path)
}

/** Hidden files are left out: on a memory stick a Mac puts a `._NAME` beside every file. */
export function filesIn(folder: string, extension: string): string[] {
  return readdirSync(folder).filter((name) => name.endsWith(extension) && !name.startsWith('.'))
}
