import { tally } from '@shared/tally'
import { BOARD_COLUMNS, ROW_LENGTHS } from '@shared/vocabulary'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { readAlphabets } from '../content/packs/alphabets'
import type { Puzzle } from '../engine/puzzle/puzzle'
import { checkFiles, type Findings } from './check-files'

const USAGE = `Usage: npx wheelhouse check [--json] FILE...

Reads puzzle files as the app would: CSV, TSV, XLSX, JSON, DTA or a plain list.
Prints each puzzle as a board, and each row that is left out with its line and cause.

  --json  Print {"puzzles": [{"category", "answer", "rows"}], "problems": [{"line", "message"}]}.
  --help  Print this.

Exits with 0 if any puzzle was read, 1 if none was, and 2 if the command is wrong.
`

const OPTIONS = { json: { type: 'boolean' }, help: { type: 'boolean', short: 'h' } } as const

interface Outcome {
  exitCode: 0 | 1 | 2
  stdout: string
  stderr: string
}

/** A file's text must not move the terminal's cursor or reverse the text direction. */
const printable = (text: string): string => text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, '\ufffd')

function boardOf({ category, answer, rows }: Puzzle): string {
  const lines = ROW_LENGTHS.map((length, row) => {
    const characters = [...(rows[row] ?? '')]
    const margin = (BOARD_COLUMNS - length) / 2
    const tiles = Array.from({ length }, (_, column) => characters[margin + column]?.trim() || '·')
    return '  '.repeat(1 + margin) + tiles.join(' ')
  })
  return [`${category}: ${answer}`, ...lines, ''].map(printable).join('\n')
}

function textReport({ puzzles, problems }: Findings): string {
  const causes = problems.map(({ line, message }) => printable(line > 0 ? `Line ${line}: ${message}` : message))
  const summary = `${tally(puzzles.length, 'puzzle')}, ${tally(problems.length, 'problem')}.`
  return [...puzzles.map(boardOf), ...causes, summary, ''].join('\n')
}

function jsonReport({ puzzles, problems }: Findings): string {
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

function misuse(cause: string): Outcome {
  return { exitCode: 2, stdout: '', stderr: `wheelhouse: ${printable(cause)} See wheelhouse check --help.\n` }
}

export async function check(args: string[], appRoot: string): Promise<Outcome> {
  const { values, positionals, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true })
  for (const token of tokens) {
    if (token.kind !== 'option') continue
    if (!Object.hasOwn(OPTIONS, token.name)) return misuse(`Unknown flag ${token.rawName}.`)
    if (token.value !== undefined) return misuse(`${token.rawName} takes no value.`)
  }
  if (values.help) return { exitCode: 0, stdout: USAGE, stderr: '' }
  if (positionals.length === 0) return misuse('Name a file to check.')

  const findings = await checkFiles(positionals, readAlphabets(join(appRoot, 'data')))
  return {
    exitCode: findings.puzzles.length > 0 ? 0 : 1,
    stdout: values.json ? jsonReport(findings) : textReport(findings),
    stderr: findings.notes.map((note) => `${printable(note)}\n`).join(''),
  }
}
