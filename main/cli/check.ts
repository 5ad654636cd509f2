import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { readAlphabets } from '../content/packs/alphabets'
import { checkFiles } from './check-files'
import { jsonReport, printable, textReport } from './check-report'

const USAGE = `Usage: npx wheelhouse check [--json] FILE...

Reads puzzle files as the app would: CSV, TSV, XLSX, JSON, DTA or a plain list.
Prints each puzzle as a board, and each row that is left out with its line and cause.

  --json  Print {"puzzles": [{"category", "answer", "rows"}], "problems": [{"line", "message"}]}.
  --help  Print this.

Exits with 0 if any puzzle was read, 1 if none was, and 2 if the command is wrong.
`

const OPTIONS = { json: { type: 'boolean' }, help: { type: 'boolean', short: 'h' } } as const

export interface Outcome {
  exitCode: 0 | 1 | 2
  stdout: string
  stderr: string
}

function misuse(cause: string): Outcome {
  return { exitCode: 2, stdout: '', stderr: `wheelhouse: ${printable(cause)} See wheelhouse check --help.\n` }
}

/** `wheelhouse check`, given the arguments after that word. */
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
