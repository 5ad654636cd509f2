import type { ColumnRole } from '@shared/importing'
import { MAX_CATEGORY_LENGTH, MAX_HINT_LENGTH, type PuzzleUse, type TypedPuzzle } from '@shared/puzzles'
import { remembered } from '../../../common/remembered'
import { cellText } from '../readers/cell-text'
import { isFilled, type Grid, type Row } from '../readers/grid'
import { EMPTY_LIST } from '../readers/json-grids'
import { usesIn } from './headings'
import { isAnswerRole, type Proposal } from './propose'
import { isPunctuation } from './table'

/** A puzzle as read from a file, not yet checked. */
export interface Entry extends TypedPuzzle {
  line: number
  /** Set where its row cannot be read. */
  problem?: string
  /** Such as "sheet Animals", where several would share line numbers. */
  where?: string
}

const UNNAMED = /^(sheet|tabelle|feuil(le)?|hoja|foglio|planilha|blad|arkusz|лист|data|puzzles?|table|text)? ?\d*$/i
const FAILED_FORMULA = /^#(N\/A|NAME\?|(REF|VALUE|NULL|NUM|DIV\/0|SPILL|CALC)!)$/
const REMARK_BELOW = /\n\(([^()\n]+)\)$/

/** Text that is too long for its place moves to the next: a category to the hint, and a hint to the host's note. */
function inTheirPlaces(entry: Entry): Entry {
  const both = (...texts: (string | undefined)[]) => texts.filter(Boolean).join(' · ')
  if (entry.category.length > MAX_CATEGORY_LENGTH && [...entry.category].length > MAX_CATEGORY_LENGTH)
    [entry.category, entry.hint] = ['', both(entry.category, entry.hint)]
  if ((entry.hint?.length ?? 0) > MAX_HINT_LENGTH) [entry.hint, entry.note] = ['', both(entry.hint, entry.note)]
  return entry
}

/** `sheetName`, like any heading above a row, gives it its round or the category that it lacks. */
export function entriesOf({ mapping, table }: Proposal, { isLiteral }: Grid, sheetName?: string): Entry[] {
  const { columns, layout, rowBreak, separator, joinsLines } = mapping
  const columnsOf = remembered((role: ColumnRole) => columns.flatMap((each, column) => (each === role ? column : [])))
  const answerColumns = columns.flatMap((role, column) => (isAnswerRole(role) ? column : []))
  // Keys come in any order, so "line2" may be before "line1".
  const numberOf = (column: number) => Number(/\d$/.exec(table.header?.cells[column] ?? '')?.[0] ?? 0)
  if (layout === 'rows') answerColumns.sort((a, b) => numberOf(a) - numberOf(b))
  const textOf = (cell = '') => (isLiteral ? cell : cellText(cell))
  const joined = (cells: string[], at: number[], by = ' · ') =>
    at.length <= 1
      ? textOf(cells[at[0] ?? -1])
      : at
          .map((column) => textOf(cells[column]))
          .filter(isFilled)
          .join(by)
  const suitsOf = remembered((cell: string): PuzzleUse[] | undefined =>
    cell === EMPTY_LIST ? [] : /^\s*\d\d?\s*$/.test(cell) ? ['round'] : usesIn(cell),
  )
  const meaningOf = remembered((sections: string[] = []) => {
    const names = [sheetName ?? '', ...sections].filter((name) => !UNNAMED.test(name.trim())).reverse()
    return { suits: names.map(usesIn).find(Boolean), category: textOf(names.find((name) => !usesIn(name))) }
  })

  /** With commas or semicolons, an extra cell means that text was split at its own punctuation. */
  function withinWidth({ cells, problem }: Row): Pick<Row, 'cells' | 'problem'> {
    if (table.isList && cells.length === 1)
      return { cells: columns.map((_, column) => (column === answerColumns[0] ? (cells[0] ?? '') : '')), problem }
    const extra = cells.slice(columns.length)
    if (problem || !isPunctuation(separator) || !extra.some(isFilled)) return { cells, problem }
    const isSentence =
      extra.every((cell) => cell.startsWith(' ')) &&
      (!table.header ||
        /^(hint|note)$/.test(columns.at(-1) ?? '') ||
        (table.header.cells.length === 2 && columns[1] === 'category'))
    const cause = `it has more cells than ${table.header ? 'the header' : 'the other rows'}; put quotes around text that holds "${separator}"`
    return {
      cells: [...cells.slice(0, columns.length - 1), cells.slice(columns.length - 1).join(separator ?? '')],
      problem: isSentence ? undefined : cause,
    }
  }

  return table.body.flatMap((row) => {
    const { cells, problem } = withinWidth(row)
    const above = meaningOf(row.sections)
    const entryOf = (text: string, category: string): Entry => {
      const [remark = '', note = ''] = (joinsLines && REMARK_BELOW.exec(text)) || []
      const answer = text.slice(0, text.length - remark.length)
      return inTheirPlaces({
        line: row.line,
        category: isFilled(category) ? category : above.category,
        answer: rowBreak ? answer.replaceAll(rowBreak, '\n') : answer,
        hint: joined(cells, columnsOf('hint')),
        note: `${note} ${joined(cells, columnsOf('note'))}`.trim(),
        suits: suitsOf(cells[columnsOf('round')[0] ?? -1] ?? '') ?? above.suits,
        problem:
          problem ??
          (FAILED_FORMULA.test(text) || FAILED_FORMULA.test(category) ? 'a formula in it has failed' : undefined),
      })
    }
    const category = joined(cells, columnsOf('category'))
    const filled =
      layout === 'several' || layout === 'columns' ? answerColumns.filter((column) => isFilled(cells[column])) : []
    if (filled.length === 0) return entryOf(joined(cells, answerColumns, '\n'), category)
    return filled.map((column) =>
      entryOf(textOf(cells[column]), layout === 'columns' ? textOf(table.header?.cells[column]) : category),
    )
  })
}
