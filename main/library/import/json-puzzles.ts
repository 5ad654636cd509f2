import type { ImportChoices } from '@shared/importing'
import { alphabetSchema } from '@shared/puzzles'
import { Problem } from '../../problem'
import { PACK_FORMAT } from '../pack'
import { escapedCell } from './cell-text'
import type { Draft, Row } from './draft'
import { keyOf } from './headings'
import { memberOf, textOf, type Json } from './json-tree'
import { JsonWalk, type JsonRecord } from './json-walk'
import { readTable, type TableDraft } from './table'
import { bodyOf } from './table-body'
import { causeIn, linesNamed } from './wording'

const MAX_KEYS = 100

/** Lays objects out as a table, so that the host can choose among their keys as among columns. */
function readRecords(records: JsonRecord[], choices: ImportChoices, isExported: boolean): TableDraft {
  const headings: string[] = []
  const columns = new Map<string, number>()
  const columnFor = (name: string, heading: string): number | undefined => {
    if (!columns.has(name) && (headings.length < MAX_KEYS || name.startsWith('\n')))
      columns.set(name, headings.push(heading) - 1)
    return columns.get(name)
  }
  const cellOf = (json: Json, isAnswer: boolean): string => {
    const text = json.kind === 'list' ? json.items.map(textOf).join(isAnswer ? '\n' : ', ') : textOf(json)
    return isExported ? escapedCell(text) : text
  }

  const body = records.map(({ json, answer, category, section, suits }): Row => {
    const row: Row = { line: json.line, cells: [], section, suits }
    for (const member of json.kind === 'object' ? json.items : [json]) {
      const key = (member === json ? undefined : member.key) ?? 'answer'
      // Objects may differ in what they call these two.
      const column = columnFor(
        member === answer ? '\nanswer' : member === category ? '\ncategory' : key.toLowerCase(),
        key,
      )
      if (column === undefined) continue
      while (row.cells.length < column) row.cells.push('')
      row.cells[column] = cellOf(member, member === answer)
      if (member.kind === 'list' && member.items.length === 0 && keyOf(key) === 'suits') row.suits = []
    }
    if (json.kind === 'broken') row.problem = 'it is not valid JSON'
    else if (typeof answer?.value === 'boolean') row.problem = 'its answer is not text'
    return row
  })
  return readTable({ header: { line: 0, cells: headings }, body, skipped: [] }, choices)
}

function alphabetOf(json: Json | undefined): Draft['alphabet'] {
  if (!json || json.kind === 'value') return textOf(json) || undefined
  const lettersOf = (name: string) => {
    const member = memberOf(json, name)
    return member?.kind === 'list' ? member.items.map(textOf).join('') : textOf(member)
  }
  const [letters, vowels, given] = ['letters', 'vowels', 'given'].map(lettersOf)
  if (!letters || !vowels) throw new Problem(`its alphabet (line ${json.line}) needs "letters" and "vowels"`)
  const { data, error } = alphabetSchema.safeParse({ letters, vowels, given })
  if (data) return data
  throw new Problem(`its alphabet (line ${json.line}) cannot be used: ${causeIn(error)}`)
}

export function readJsonPuzzles(root: Json, form: string, choices: ImportChoices): Draft {
  const own = Object.fromEntries(['format', 'name', 'sealed'].map((key) => [key, memberOf(root, key)?.value]))
  const isExported = own.format === PACK_FORMAT && typeof own.sealed === 'boolean'
  const { records, rows, skipped } = new JsonWalk(root)
  const drafts = [
    records.length > 0 && readRecords(records, choices, isExported),
    rows.length > 0 && readTable(bodyOf(rows, choices, true), choices),
  ].filter((draft) => draft !== false)

  const isPack = root.items.some(({ kind }) => kind !== 'value') && !records.some(({ json }) => json === root)
  const name = isPack ? memberOf(root, 'name', 'title')?.value : undefined
  const passed =
    skipped.length > 0 ? [`Skipped what starts at ${linesNamed(skipped)}, which is not a list of puzzles.`] : []
  return {
    form,
    entries: drafts.flatMap(({ entries }) => entries).sort((a, b) => a.line - b.line),
    table: drafts.toSorted((a, b) => b.entries.length - a.entries.length)[0]?.table ?? null,
    notes: [...drafts.flatMap(({ notes }) => notes), ...passed],
    name: typeof name === 'string' ? name : undefined,
    alphabet: choices.alphabet ?? alphabetOf(memberOf(root, 'alphabet')),
    sealed: own.sealed === true,
  }
}
