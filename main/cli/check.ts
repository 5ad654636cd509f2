import type { ImportChoices } from '@shared/importing'
import { hintAndNoteOf } from '@shared/puzzles'
import { tally } from '@shared/tally'
import { BOARD_COLUMNS, ROW_LENGTHS } from '@shared/vocabulary'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { causeOf } from '../common/problem'
import { readAlphabets } from '../content/packs/alphabets'
import type { Puzzle } from '../engine/puzzle/puzzle'
import { checkFiles, type Findings } from './check-files'
import { choicesFrom, IMPORT_OPTIONS, IMPORT_USAGE } from './import-flags'

const USAGE = `Usage: npx wheelhouse check [--json] [flags] FILE...

Reads puzzle files as the app would: a plain list, CSV, TSV, XLSX, ODS, DOCX, JSON or DTA.
Prints each puzzle as a board, and each row that is left out with its line and cause.

  --json  Print {"puzzles": [{"category", "answer", "rows", "hint"?, "note"?}],
          "problems": [{"line", "message"}], "doubts": [{"message"}]}.
  --help  Print this.

A doubt is a question about how a file should be read. These answer one, or overrule any guess:

${IMPORT_USAGE}

Exits with 0 if any puzzle was read, 1 if none was, and 2 if the command is wrong.
`

const OPTIONS = { json: { type: 'boolean' }, help: { type: 'boolean', short: 'h' }, ...IMPORT_OPTIONS } as const

interface Outcome {
  exitCode: 0 | 1 | 2
  stdout: string
  stderr: string
}

/** A file's text must not move the terminal's cursor or reverse the text direction. */
const printable = (text: string): string => text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, '\ufffd')

function boardOf({ category, answer, rows, hint, note }: Puzzle): string {
  const lines = ROW_LENGTHS.map((length, row) => {
    const characters = [...(rows[row] ?? '')]
    const margin = (BOARD_COLUMNS - length) / 2
    const tiles = Array.from({ length }, (_, column) => characters[margin + column]?.trim() || '·')
    return '  '.repeat(1 + margin) + tiles.join(' ')
  })
  const asides = [hint && `  Hint: ${hint}`, note && `  Note: ${note}`].flatMap((line) => line ?? [])
  return [`${category}: ${answer}`, ...lines, ...asides, ''].map(printable).join('\n')
}

function textReport({ puzzles, problems }: Findings): string {
  const causes = problems.map(({ line, message }) => printable(line > 0 ? `Line ${line}: ${message}` : message))
  const summary = `${tally(puzzles.length, 'puzzle')}, ${tally(problems.length, 'problem')}.`
  return [...puzzles.map(boardOf), ...causes, summary, ''].join('\n')
}

function jsonReport({ puzzles, problems, doubts }: Findings): string {
  const json = {
    puzzles: puzzles.map(({ category, answer, rows, hint, note }) => ({
      category,
      answer,
      rows: rows.map((row) => row.trim()).filter(Boolean),
      ...hintAndNoteOf({ hint, note }),
    })),
    problems: problems.map(({ line, message }) => ({ line, message: printable(message) })),
    doubts: doubts.map((message) => ({ message: printable(message) })),
  }
  return `${JSON.stringify(json)}\n`
}

function misuse(cause: string): Outcome {
  return { exitCode: 2, stdout: '', stderr: `wheelhouse: ${printable(cause)} See wheelhouse check --help.\n` }
}

export async function check(args: string[], appRoot: string): Promise<Outcome> {
  const { values, positionals, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true })
  const given = new Map<string, string>()
  for (const token of tokens) {
    if (token.kind !== 'option') continue
    if (!Object.hasOwn(OPTIONS, token.name)) return misuse(`Unknown flag ${token.rawName}.`)
    const takesValue = Object.hasOwn(IMPORT_OPTIONS, token.name)
    if (takesValue !== (token.value !== undefined))
      return misuse(`${token.rawName} ${takesValue ? 'needs a' : 'takes no'} value.`)
    given.set(token.name, token.value ?? '')
  }
  if (values.help) return { exitCode: 0, stdout: USAGE, stderr: '' }
  if (positionals.length === 0) return misuse('Name a file to check.')
  let choices: ImportChoices
  try {
    choices = choicesFrom(given)
  } catch (error) {
    return misuse(causeOf(error))
  }

  const findings = await checkFiles(positionals, readAlphabets(join(appRoot, 'data')), choices)
  return {
    exitCode: findings.puzzles.length > 0 ? 0 : 1,
    stdout: values.json ? jsonReport(findings) : textReport(findings),
    stderr: [...findings.doubts, ...findings.notes].map((note) => `${printable(note)}\n`).join(''),
  }
}
