import type { ImportChoices } from '@shared/importing'
import { Problem } from '../../common/problem'
import { isFilled, type Draft } from './draft'
import { roleOf, usesIn } from './headings'
import { readTable, type TableDraft } from './table'
import { bodyOf } from './table-body'
import { startOf } from './wording'
import { sheetsOf, type Sheet } from './workbook'

const UNNAMED = /^(sheet|tabelle|feuil(le)?|hoja|foglio|planilha|blad|arkusz|лист|data|puzzles?|table) ?\d*$/i
const NOT_PUZZLES = /^(read ?me|instructions?|notes?|about|cover|info|help|summary|settings|legend|categories)$/i
const CELL_ERROR = /^#(N\/A|NAME\?|(REF|VALUE|NULL|NUM|DIV\/0|SPILL|CALC)!)$/

type SheetDraft = TableDraft & { sheet: string }

/** With several sheets, a name such as "Animals" or "Bonus" gives its rows their category or round. */
function readSheet({ name, rows }: Sheet, choices: ImportChoices, isOneOfMany: boolean): SheetDraft {
  const suits = isOneOfMany ? usesIn(name) : undefined
  const section = isOneOfMany && !suits && !UNNAMED.test(name) ? name : undefined
  for (const row of rows) Object.assign(row, { section, suits })
  const draft = readTable(bodyOf(rows, choices, false), choices)
  for (const entry of draft.entries) {
    if (CELL_ERROR.test(entry.answer) || CELL_ERROR.test(entry.category)) entry.problem = 'a formula in it has failed'
  }
  return { ...draft, sheet: startOf(name, 40) }
}

const namesAnswers = ({ table }: SheetDraft): boolean =>
  roleOf(table.columns[table.answerColumn]?.heading ?? '')?.role === 'answer'

export function readXlsx(bytes: Uint8Array, choices: ImportChoices): Draft {
  const sheets = sheetsOf(bytes).filter(({ rows }) => rows.length > 0)
  const shown = sheets.some(({ isHidden }) => !isHidden) ? sheets.filter(({ isHidden }) => !isHidden) : sheets

  // The sheets are picked before the host's choices apply, so that a choice cannot change which are read.
  const guesses = shown.map((sheet) => ({ sheet, draft: readSheet(sheet, {}, shown.length > 1) }))
  const hasHeaded = guesses.some(({ draft }) => namesAnswers(draft))
  const likely = guesses.filter(({ sheet, draft }) => {
    if (namesAnswers(draft)) return true
    if (NOT_PUZZLES.test(sheet.name) || !draft.entries.some(({ answer }) => isFilled(answer))) return false
    return !hasHeaded || (draft.table.categoryColumn !== null && draft.table.doubt === null)
  })
  const kept = (likely.length > 0 ? likely : guesses).map(({ sheet }) => sheet)
  const drafts = kept.map((sheet) => readSheet(sheet, choices, kept.length > 1))
  const [first] = drafts
  if (!first) throw new Problem('it is empty')

  const passed = sheets
    .filter((sheet) => !kept.includes(sheet))
    .map(
      ({ name, isHidden }) =>
        `Skipped the sheet "${startOf(name, 40)}", which ${isHidden ? 'is hidden' : 'has no column of answers'}.`,
    )
  const form = 'An Excel workbook'
  if (sheets.length === 1) return { ...first, form }
  return {
    form,
    alphabet: first.alphabet,
    table: { ...first.table, doubt: drafts.find(({ table }) => table.doubt)?.table.doubt ?? null },
    entries: drafts.flatMap(({ sheet, entries }) => entries.map((entry) => ({ ...entry, sheet }))),
    notes: [...drafts.flatMap(({ sheet, notes }) => notes.map((note) => `Sheet ${sheet}: ${note}`)), ...passed],
  }
}
