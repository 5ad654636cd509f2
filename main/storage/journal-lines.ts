import { crc32 } from 'node:zlib'

/** The part of a journal that can be trusted. */
export interface TrustedLines {
  lines: string[]
  /** Those lines as they are in the file. */
  text: string
  sum: number
  /** False where the only thing dropped was a last line torn by a crash. */
  damaged: boolean
}

/** Each line ends with a checksum that includes the previous line's, so a changed or missing line is detected. */
export function printLine(record: object, sumBefore: number): { text: string; sum: number } {
  const body = JSON.stringify(record).slice(0, -1)
  const sum = crc32(body, sumBefore)
  return { text: `${body},"sum":${sum}}\n`, sum }
}

export function printLines(records: object[]): string {
  let last = { text: '', sum: 0 }
  return records.map((record) => (last = printLine(record, last.sum)).text).join('')
}

/** Read before any checksum, since a newer format may have another kind. */
export const formatOfLines = (text: string): number => Number(/^\{"format":(\d+)/.exec(text)?.[1])

export function trustedLines(text: string): TrustedLines {
  const wholeLines = text.split('\n').slice(0, -1)
  const lines: string[] = []
  let [length, sum] = [0, 0]
  for (const line of wholeLines) {
    const end = line.lastIndexOf(',"sum":')
    const expected = crc32(line.slice(0, end), sum)
    if (line.slice(end).trimEnd() !== `,"sum":${expected}}`) break
    lines.push(line)
    length += line.length + 1
    sum = expected
  }
  return { lines, text: text.slice(0, length), sum, damaged: lines.length < wholeLines.length }
}
