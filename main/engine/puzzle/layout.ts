import { BOARD_COLUMNS, ROW_LENGTHS } from '@shared/vocabulary'

/** The rows to try, fewest first. Short puzzles stay in the middle. */
const ROW_CHOICES = [[1], [1, 2], [0, 1, 2], [1, 2, 3], [0, 1, 2, 3]] as const

const HYPHEN_BREAK_COST = 1000

const width = (text: string): number => [...text].length

/** Every way to deal the pieces into rows of these lengths, leaving no row empty. */
function* breakings(pieces: string[], lengths: number[]): Generator<string[]> {
  const [length, ...laterLengths] = lengths
  if (length === undefined) {
    if (pieces.length === 0) yield []
    return
  }
  let line = ''
  for (const [index, piece] of pieces.entries()) {
    line += piece
    if (width(line.trimEnd()) > length) return
    for (const later of breakings(pieces.slice(index + 1), laterLengths)) yield [line, ...later]
  }
}

/** Lower for even rows, and for breaks at spaces. */
function awkwardness(lines: string[]): number {
  const hyphenBreaks = lines.slice(0, -1).filter((line) => line.endsWith('-')).length
  return lines.reduce((sum, line) => sum + width(line.trimEnd()) ** 2, hyphenBreaks * HYPHEN_BREAK_COST)
}

/** The board's four rows, indented with spaces from its first column; null where the answer cannot fit. */
export function layOut(answer: string): string[] | null {
  const pieces = answer.split(/(?<= )|(?<=-)(?! )/)
  for (const rows of ROW_CHOICES) {
    const lengths = rows.map((row) => ROW_LENGTHS[row])
    const [best] = [...breakings(pieces, lengths)].sort((a, b) => awkwardness(a) - awkwardness(b))
    if (!best) continue

    const lines = best.map((line) => line.trimEnd())
    const edge = Math.max(1, Math.floor((BOARD_COLUMNS - Math.max(...lines.map(width))) / 2))
    const indented = lines.map((line) => ' '.repeat(Math.min(edge, BOARD_COLUMNS - width(line))) + line)
    return ROW_LENGTHS.map((_, row) => indented[row - rows[0]] ?? '')
  }
  return null
}
