import { BOARD_COLUMNS, ROW_LENGTHS } from '@shared/vocabulary'

/** The rows to try, fewest first. Short puzzles stay in the middle. */
const ROW_CHOICES = [[1], [1, 2], [0, 1, 2], [1, 2, 3], [0, 1, 2, 3]] as const

const HYPHEN_BREAK_COST = 1000

const TILE_COUNT = ROW_LENGTHS.reduce<number>((sum, length) => sum + length, 0)

const width = (text: string): number => [...text].length

const piecesOf = (answer: string): string[] => answer.split(/(?<=[ \n])|(?<=-)(?![ \n])/)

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
    if (piece.endsWith('\n')) return
  }
}

/** Lower for even rows, and for breaks at spaces. */
function awkwardness(lines: string[]): number {
  const hyphenBreaks = lines.slice(0, -1).filter((line) => line.endsWith('-')).length
  return lines.reduce((sum, line) => sum + width(line.trimEnd()) ** 2, hyphenBreaks * HYPHEN_BREAK_COST)
}

/**
 * The board's four rows, indented with spaces from its first column; null where the answer cannot fit.
 * A line end in the answer ends a row.
 */
export function layOut(answer: string): string[] | null {
  const pieces = piecesOf(answer)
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

/** Finishes "does not fit…", and quotes nothing of the answer. */
export function whyNoFit(answer: string): string {
  const longest = piecesOf(answer).reduce((most, piece) => Math.max(most, width(piece.trimEnd())), 0)
  const tiles = width(answer.replaceAll(' ', ''))
  if (tiles > TILE_COUNT) return `the board: it needs ${tiles} tiles, and there are ${TILE_COUNT}`
  if (longest > BOARD_COLUMNS) return `the board: a word needs ${longest} tiles, and a row has ${BOARD_COLUMNS}`
  return 'rows of 12, 14, 14 and 12 tiles'
}
