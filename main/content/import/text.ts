import { SEPARATORS, type ImportChoices, type Separator } from '@shared/importing'
import type { Draft } from './draft'
import { isLabelled, labelledBody, listRows, type ListSeparator } from './list'
import { splitRows } from './records'
import { guessSeparator, type SeparatorGuess } from './separator'
import { readTable, type TableDraft } from './table'
import { bodyOf, type TableBody } from './table-body'
import { repairTypedRows } from './typed-cells'
import { linesNamed } from './wording'

const FORMS: Record<Separator, string> = {
  ',': 'CSV',
  ';': 'CSV with semicolons',
  '\t': 'Tab-separated text',
  '|': 'CSV with pipes',
  ':': 'A list with colons',
  ' - ': 'A list with dashes',
}

function readList(lines: string[], separator: ListSeparator, choices: ImportChoices): TableDraft {
  if (separator === ':' && isLabelled(lines)) return readTable(labelledBody(lines), choices, separator)
  const { rows, skipped, unmarked } = listRows(lines, separator)
  const parts = bodyOf(rows, choices, true)
  parts.skipped = parts.skipped.concat(skipped)
  const draft = readHalves(parts, separator, choices)
  if (unmarked.length > 0) draft.notes.push(`Taken for the category of the rows below: ${linesNamed(unmarked)}.`)
  return draft
}

function readHalves(parts: TableBody, separator: ListSeparator, choices: ImportChoices): TableDraft {
  const whole = parts.body.filter(({ cells }) => cells.length === 1)
  if (whole.length === 0 || whole.length === parts.body.length) return readTable(parts, choices, separator)

  // A line with no separator is an answer, whichever side the others have theirs on.
  const split = parts.body.filter(({ cells }) => cells.length > 1)
  const { table } = readTable({ ...parts, body: split }, choices, separator)
  if (table.answerColumn > 0) for (const { cells } of whole) cells.unshift('')
  const { answerColumn, categoryColumn } = table
  return { ...readTable(parts, { answerColumn, categoryColumn }, separator), table }
}

function readCells(lines: string[], separator: Separator, choices: ImportChoices): TableDraft {
  const rows = splitRows(lines, separator)
  // An apostrophe keeps a spreadsheet from taking a cell for a formula.
  for (const { cells } of rows) {
    for (const [column, cell] of cells.entries()) if (/^'+[=+\-@]/.test(cell)) cells[column] = cell.slice(1)
  }
  const parts = bodyOf(rows, choices, false)
  if (!parts.header) repairTypedRows(parts.body, separator)
  return readTable(parts, choices, separator)
}

export function readText(all: string[], name: string, choices: ImportChoices): Draft {
  const [, declared] = /^"?sep=(.)"?[\s,;]*$/i.exec(all[0] ?? '') ?? []
  const lines = declared ? all.with(0, '') : all
  const given = choices.separator === undefined ? SEPARATORS.find((each) => each === declared) : choices.separator
  const { separator, doubt }: SeparatorGuess = given === undefined ? guessSeparator(lines, name) : { separator: given }
  const isList = separator === null || separator === ':' || separator === ' - '
  const draft = isList ? readList(lines, separator, choices) : readCells(lines, separator, choices)
  draft.table.doubt ??= doubt ?? null
  return { ...draft, form: separator ? FORMS[separator] : 'A plain list' }
}
