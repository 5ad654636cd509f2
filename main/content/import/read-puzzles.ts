import { type Doubt, type ImportChoices, type TableReading } from '@shared/importing'
import { doubtsOf, samplesOf } from './mapping/doubts'
import { entriesOf, type Entry } from './mapping/entries'
import { isUsualCategory, namesAnswers, usesIn } from './mapping/headings'
import { isAnswerRole, propose, type Proposal } from './mapping/propose'
import { cellText } from './readers/cell-text'
import { isFilled, limit, limitRows, type Grid, type Source } from './readers/grid'
import type { Draft, ImportJob } from './reading'
import { linesNamed, startOf } from './mapping/wording'

const ROWS_SHOWN = 20
const MAX_SHEETS = 500
const NOT_PUZZLES =
  /^(read ?me|instructions?|notes?|about|cover|info|help|summary|settings|legend|categories|authors?)$/i

const FORMS = new Map(
  Object.entries({
    ',': 'CSV',
    ';': 'CSV with semicolons',
    '\t': 'Tab-separated text',
    '|': 'CSV with pipes',
    ':': 'A list with colons',
    ' - ': 'A list with dashes',
  }),
)

interface Sheet {
  index: number
  name: string
  grid: Grid
  choices: ImportChoices
  proposal: Proposal
}

const isHeaded = ({ proposal: { mapping, profiles } }: Sheet): boolean =>
  profiles.some(({ column, heading }) => isAnswerRole(mapping.columns[column]) && namesAnswers(heading))

/** Why a sheet is not read, unless the host says so. One that may well hold puzzles is put to the host. */
function reasonToSkip(sheet: Sheet, all: Sheet[]): { reason: string; isSure: boolean } | undefined {
  const { name, grid, proposal } = sheet
  const others = all.filter((each) => each !== sheet && !each.grid.isHidden && !NOT_PUZZLES.test(each.name))
  if (others.length === 0) return undefined
  if (grid.isHidden) return { reason: 'is hidden', isSure: true }
  const isSure = NOT_PUZZLES.test(name) || !proposal.profiles.some(({ isText }) => isText)
  // One column beside a table is most often its instructions.
  const isPlain = proposal.profiles.length === 1 && name !== '' && !isUsualCategory(name) && !usesIn(name)
  const hasTable = others.some((other) => isHeaded(other) || other.proposal.profiles.length > 1)
  if (isHeaded(sheet) || !(isSure || (isPlain && hasTable))) return undefined
  return { reason: 'has no column of answers', isSure: isSure || proposal.table.body.length < 3 }
}

function readingOf(
  { index, name, grid, proposal: { mapping, table } }: Sheet,
  isRead: boolean,
  doubt?: Doubt,
): TableReading {
  const { separator, columns, ...rest } = mapping
  const rows = table.body.slice(0, ROWS_SHOWN)
  return {
    ...rest,
    ...(grid.lines && { separator }),
    index,
    name,
    isRead,
    lines: rows.map(({ line }) => line),
    columns: columns.map((role, column) => ({
      heading:
        startOf(table.header?.cells[column] ?? '', 40) ||
        `${mapping.layout === 'lines' ? 'Line' : 'Column'} ${column + 1}`,
      samples: rows.map(({ cells }) =>
        startOf(
          cellText((table.isList && cells.length === 1 ? (isAnswerRole(role) ? cells[0] : '') : cells[column]) ?? ''),
          60,
        ),
      ),
      role,
    })),
    answerColumn: Math.max(0, columns.findIndex(isAnswerRole)),
    categoryColumn: columns.includes('category') ? columns.indexOf('category') : null,
    doubt: doubt?.message ?? null,
  }
}

function notesOf({ mapping, table, profiles }: Proposal): string[] {
  const unread = profiles.flatMap(({ column, isText }) =>
    isText && mapping.columns[column] === 'skip' ? `column ${column + 1}` : [],
  )
  return [
    table.skipped.length > 0 && `Skipped as a title, header or note: ${linesNamed(table.skipped)}.`,
    table.unmarked.length > 0 && `Taken for a heading over the rows below: ${linesNamed(table.unmarked)}.`,
    unread.length > 0 && `Not read: ${unread.slice(0, 8).join(', ')}${unread.length > 8 ? ' and others' : ''}.`,
  ].filter((note) => note !== false)
}

/** In one row of its column: a name, or `letters / vowels / free letters`. */
function alphabetIn({ mapping, table }: Proposal): Draft['alphabet'] {
  const column = mapping.columns.indexOf('alphabet')
  const stated = column < 0 ? undefined : table.body.find(({ cells }) => isFilled(cells[column]))?.cells[column]
  const [letters, vowels = '', given = ''] = stated?.split('/', 3).map((part) => part.trim()) ?? []
  return letters === undefined ? undefined : { letters, vowels, given }
}

/** Maps each grid of a file, and gathers the entries of those that hold puzzles. */
export function readPuzzles({ form, noun = 'list', grids }: Source, job: ImportJob): Draft {
  limit(grids.length, MAX_SHEETS, `${noun}s`)
  const sheets = grids
    .map((grid, index): Sheet => {
      const choices = { ...job.choices, ...job.choices.bySheet?.[index] }
      return { index, name: startOf(grid.name ?? '', 40), grid, choices, proposal: propose(grid, choices, job.name) }
    })
    .filter(({ proposal }) => (grids.length === 1 && noun === 'list') || proposal.table.body.length > 0)
  const skips = new Map(sheets.map((sheet) => [sheet, reasonToSkip(sheet, sheets)]))
  const read = sheets.filter((sheet) => job.choices.sheets?.includes(sheet.index) ?? !skips.get(sheet))
  const indexes = read.map(({ index }) => index)
  const separator = sheets[0]?.proposal.mapping.separator ?? null
  const draft: Draft = {
    form: form ?? (separator === null ? 'A plain list' : (FORMS.get(separator) ?? 'A list with its own separator')),
    entries: [],
    tables: [],
    doubts: [],
    notes: [],
  }

  for (const sheet of sheets) {
    const { index, name, grid, choices, proposal } = sheet
    const where = sheets.length > 1 && name ? `${noun} ${name}` : undefined
    const said = (text: string) => (where ? `${where.replace(/^./, (first) => first.toUpperCase())}: ${text}` : text)
    const skip = job.choices.sheets ? undefined : skips.get(sheet)
    const doubts = read.includes(sheet) ? doubtsOf(proposal, grid, choices) : []
    draft.tables.push(readingOf(sheet, read.includes(sheet), doubts[0]))
    draft.doubts.push(
      ...doubts.map((doubt) => (sheets.length > 1 ? { ...doubt, message: said(doubt.message), sheet: index } : doubt)),
    )
    if (skip) draft.notes.push(`Skipped the ${noun} "${name}", which ${skip.reason}.`)
    if (skip && !skip.isSure) {
      const options = [
        { label: 'No, leave it out', choices: { sheets: indexes }, samples: [] },
        {
          label: 'Yes, read it too',
          choices: { sheets: [...indexes, index] },
          samples: samplesOf(entriesOf(proposal, grid, name)),
        },
      ]
      draft.doubts.push({ message: `The ${noun} "${name}" was left out. Does it hold puzzles?`, options })
    }
    if (!read.includes(sheet)) continue
    draft.notes.push(...notesOf(proposal).map(said))
    draft.alphabet ??= alphabetIn(proposal)
    const entries: Entry[] = entriesOf(proposal, grid, read.length > 1 ? name : undefined)
    for (const entry of entries) limitRows(draft.entries.push(Object.assign(entry, { where })))
  }
  return draft
}
