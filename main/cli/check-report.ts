import { tally } from '@shared/tally'
import { BOARD_COLUMNS, ROW_LENGTHS } from '@shared/vocabulary'
import type { Puzzle } from '../engine/puzzle/puzzle'
import type { Findings } from './check-files'

/** A file's text must not move the terminal's cursor or reverse the text direction. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, '\ufffd')

function boardOf({ category, answer, rows }: Puzzle): string {
  const lines = ROW_LENGTHS.map((length, row) => {
    const characters = [...(rows[row] ?? '')]
    const margin = (BOARD_COLUMNS - length) / 2
    const tiles = Array.from({ length }, (_, column) => characters[margin + column]?.trim() || '·')
    return '  '.repeat(1 + margin) + tiles.join(' ')
  })
  return [`${category}: ${answer}`, ...lines, ''].map(printable).join('\n')
}

export function textReport({ puzzles, problems }: Findings): string {
  const causes = problems.map(({ line, message }) => printable(line > 0 ? `Line ${line}: ${message}` : message))
  const summary = `${tally(puzzles.length, 'puzzle')}, ${tally(problems.length, 'problem')}.`
  return [...puzzles.map(boardOf), ...causes, summary, ''].join('\n')
}

export function jsonReport({ puzzles, problems }: Findings): string {
  const json = {
    puzzles: puzzles.map(({ category, answer, rows }) => ({
      category,
      answer,
      rows: rows.map((row) => row.trim()).filter(Boolean),
    })),
    problems: problems.map(({ line, message }) => ({ line, message: printable(message) })),
  }
  return `${JSON.stringify(json)}\n`
}
