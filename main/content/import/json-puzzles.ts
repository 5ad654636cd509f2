import type { ImportChoices } from '@shared/importing'
import { isKnownFormat } from '../../storage/upgrades'
import { PACK_UPGRADES } from '../packs/pack'
import { escapedCell } from './cell-text'
import type { Draft, Row } from './draft'
import { keyOf } from './headings'
import { memberOf, textOf, type Json } from './json-tree'
import { JsonWalk, type JsonRecord } from './json-walk'
import { readTable, type TableDraft } from './table'
import { bodyOf } from './table-body'
import { linesNamed } from './wording'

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
      // Objects may use different keys for the answer and the category, so each of those gets one fixed column.
      const name = member === answer ? '\nanswer' : member === category ? '\ncategory' : key.toLowerCase()
      const column = columnFor(name, key)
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

/** `vowels` and `given` may be inside `alphabet` or next to it. */
function alphabetOf(root: Json): Draft['alphabet'] {
  const alphabet = memberOf(root, 'alphabet')
  const within = alphabet?.kind === 'object' ? alphabet : undefined
  const parts = [
    within ? memberOf(within, 'letters', 'name') : alphabet,
    ...['vowels', 'given'].map((name) => (within && memberOf(within, name)) ?? memberOf(root, name)),
  ]
  const [letters = '', vowels = '', given = ''] = parts.map((part) =>
    part?.kind === 'list' ? part.items.map(textOf).join('') : textOf(part),
  )
  return letters || vowels || given ? { letters, vowels, given, line: parts.find(Boolean)?.line } : undefined
}

export function readJsonPuzzles(root: Json, form: string, choices: ImportChoices): Draft {
  const own = Object.fromEntries(['format', 'name', 'sealed'].map((key) => [key, memberOf(root, key)?.value]))
  const isExported = isKnownFormat(own.format, PACK_UPGRADES) && typeof own.sealed === 'boolean'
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
    alphabet: alphabetOf(root),
    sealed: own.sealed === true,
  }
}
