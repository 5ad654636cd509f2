import { createHash } from 'node:crypto'

/** No vowels, so that it spells nothing, and no letters that look alike from the back row. */
const LETTERS = 'BCDFGHJKMNPRSTWXZ'
export const JOIN_CODE_LENGTH = 4

/** It stands for the phones' token in an address that is typed, and changes when that is renewed. */
export function joinCodeOf(token: string): string {
  const bytes = createHash('sha256').update(token).digest().subarray(0, JOIN_CODE_LENGTH)
  return [...bytes].map((byte) => LETTERS[byte % LETTERS.length]).join('')
}
