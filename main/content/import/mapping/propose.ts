import type { ColumnRole, ImportChoices, Layout, Mapping } from '@shared/importing'
import type { Grid } from '../readers/grid'
import { profilesOf, type Profile } from './profile'
import { bestFirst, CLOSE, type Scored } from './score'
import { scoreColumns, scoreSeveral } from './score-columns'
import { hasCountColumn, scoreGroupSizes, scoreLayouts } from './score-layouts'
import { scoreRowBreaks, scoreSeparators } from './score-marks'
import { brokenRows, inGroups, isPunctuation, rowsOf, tableOf, usualWidth, withLinesJoined, type Table } from './table'

const RIVALS_KEPT = 3

/** A part of the mapping that was hard to guess. `line` is where that shows. */
export type Question = {
  [Part in keyof Mapping]: { part: Part; taken: Mapping[Part]; other: Mapping[Part]; line?: number }
}[keyof Mapping]

export interface Proposal {
  mapping: Mapping
  /** Its cells are in the mapping's columns. */
  table: Table
  profiles: Profile[]
  questions: Question[]
}

export const isAnswerRole = (role: ColumnRole | undefined): boolean => role === 'answer' || role === 'row'

const yesOrNo = (score: number): Scored<boolean> => [
  [false, 1],
  [true, score],
]

/** A host who has chosen columns has said something of the layout too. */
function impliedLayout(
  { linesPerPuzzle, columns, answerColumn, categoryColumn }: ImportChoices,
  width: number,
): Layout | undefined {
  if (linesPerPuzzle) return 'lines'
  if (columns && width > 1) return columns.filter((role) => role === 'answer').length > 1 ? 'several' : 'rows'
  return answerColumn === undefined && categoryColumn === undefined ? undefined : 'rows'
}

/** Each part of the mapping is the host's choice, or else the option with the best score. */
export function propose(grid: Grid, choices: ImportChoices, fileName: string): Proposal {
  const questions: Question[] = []
  function settle<Part extends keyof Mapping>(
    part: Part,
    options: () => Scored<Mapping[Part]>,
    line?: number,
  ): Mapping[Part] {
    const chosen = (choices as Partial<Mapping>)[part]
    if (chosen !== undefined) return chosen
    const [[taken, best = 0] = [], ...rest] = bestFirst(options())
    const rivals = rest.filter(([value, score]) => best - score < CLOSE && String(value) !== String(taken))
    for (const [other] of rivals.slice(0, RIVALS_KEPT)) questions.push({ part, taken, other, line } as Question)
    return taken as Mapping[Part]
  }

  const { lines, separator: declared } = grid
  const separator = lines
    ? settle('separator', () => (declared ? [[declared, 1]] : scoreSeparators(lines, fileName)))
    : null
  const listing = rowsOf(grid, separator)
  let table = tableOf(listing, { ...choices, separator })
  const hasTitle = settle('hasTitle', () => yesOrNo(table.scores.hasTitle))

  const broken = brokenRows(lines && !table.isList ? table : { header: null, body: [] })
  const joinsLines = settle('joinsLines', () => yesOrNo(broken.score), broken.rows[0]?.line)
  if (joinsLines) table.body = withLinesJoined(table.body, new Set(broken.rows))

  let profiles = profilesOf(table)
  const implied = impliedLayout(choices, profiles.length)
  const layout = settle('layout', () => (implied ? [[implied, 1]] : scoreLayouts(table, profiles)))
  const linesPerPuzzle = layout === 'lines' ? settle('linesPerPuzzle', () => scoreGroupSizes(table.body)) : 2
  const hasHeader = layout === 'columns' || settle('hasHeader', () => yesOrNo(table.scores.hasHeader))
  if (layout === 'columns') table = tableOf(listing, { ...choices, separator, hasHeader })
  if (layout === 'lines') table = { ...table, header: null, isList: false, body: inGroups(table.body, linesPerPuzzle) }
  if (layout === 'lines' || layout === 'columns') profiles = profilesOf(table)

  const width =
    isPunctuation(separator) && layout === 'rows'
      ? (table.header?.cells.length ?? usualWidth(table.body))
      : profiles.length
  const roles = settle('columns', (): Scored<ColumnRole[]> => {
    if (layout === 'columns') return [[profiles.map(({ filled }) => (filled > 0 ? 'answer' : 'skip')), 1]]
    return layout === 'several'
      ? scoreSeveral(profiles, hasCountColumn(table.body, profiles))
      : [...scoreColumns(profiles, width, choices), [[], -Infinity]]
  })
  const columns = profiles.slice(0, Math.max(width, roles.length)).map(({ column }) => roles[column] ?? 'skip')

  // In a file that Wheelhouse exported, a row break is a line end and any other mark is text.
  const isExport = grid.isLiteral || profiles.some(({ title }) => title === 'Suits')
  const answers = profiles.flatMap(({ column, cells }) => (isAnswerRole(columns[column]) && !isExport ? cells : []))
  const rowBreak = settle('rowBreak', () => scoreRowBreaks(answers))

  const mapping = { separator, hasTitle, hasHeader, joinsLines, layout, linesPerPuzzle, columns, rowBreak }
  return { mapping, table, profiles, questions }
}
