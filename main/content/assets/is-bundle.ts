import { closeSync, openSync, readSync, statSync } from 'node:fs'

export const SHOW_ENTRY = 'wheelhouse-show.json'

/** Where a zip has the name of its first entry. */
const NAME_AT = 30

function headOf(path: string): Uint8Array {
  const head = new Uint8Array(NAME_AT + SHOW_ENTRY.length)
  // Reading a device or a pipe might never end.
  if (!statSync(path).isFile()) return head
  const file = openSync(path, 'r')
  try {
    readSync(file, head)
  } finally {
    closeSync(file)
  }
  return head
}

/** Whether a file, or the file at a path, is a show with media. */
export function isBundle(source: string | Uint8Array): boolean {
  const head = Buffer.from(
    (typeof source === 'string' ? headOf(source) : source).subarray(0, NAME_AT + SHOW_ENTRY.length),
  )
  return head.toString('latin1', 0, 2) === 'PK' && head.toString('latin1', NAME_AT) === SHOW_ENTRY
}
