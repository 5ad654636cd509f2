import { BOARD_COLUMNS, ROW_LENGTHS } from '@shared/vocabulary'

/** The rows to try, fewest first. Short puzzles stay in the middle. */
const ROW_CHOICES = [[1], [1, 2], [0, 1, 2], [1, 2, 3], [0, 1, 2, 3]] as const

const HYPHEN_BREAK_COST = 1000

const TILE_COUNT = ROW_LENGTHS.reduce<number>((sum, length) => sum + length, 0)

const width = (text: string): number => (/[\ud800-\udfff]/.test(text) ? [...text].length : text.length)

const piecesOf = (answer: string): string[] => answer.split(/(?<=[ \n])|(?<=-)(?![ \n])/)

interface Breaking {
  lines: string[]
  /** Lower for even rows, and for breaks at spaces. */
  awkwardness: number
}

/** The best way to deal the pieces from `start` on into rows of these lengths, leaving no row empty. */
function bestBreaking(pieces: string[], start: number, lengths: number[], row = 0): Breaking | null {
  const length = lengths[row]
  if (length === undefined) return start === pieces.length ? { lines: [], awkwardness: 0 } : null
  let best: Breaking | null = null
  let text = ''
  for (let end = start + 1; end <= pieces.length && !text.endsWith('\n'); end++) {
    text += pieces[end - 1]
    const line = text.trimEnd()
    const tiles = width(line)
    if (tiles > length) break
    const later = bestBreaking(pieces, end, lengths, row + 1)
    if (!later) continue
    const isHyphenBreak = end < pieces.length && text.endsWith('-')
    const awkwardness = later.awkwardness + tiles ** 2 + (isHyphenBreak ? HYPHEN_BREAK_COST : 0)
    if (!best || awkwardness < best.awkwardness) best = { lines: [line, ...later.lines], awkwardness }
  }
  return best
}

/**
 * The board's four rows, indented with spaces from its first column; null where the answer cannot fit.
 * A line end in the answer ends a row.
 */
export function layOut(answer: string): string[] | null {
  const pieces = piecesOf(answer)
  for (const rows of ROW_CHOICES) {
    const lengths = rows.map((row) => ROW_LENGTHS[row])
    const lines = bestBreaking(pieces, 0, lengths)?.lines
    if (!lines) continue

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
