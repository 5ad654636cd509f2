import type { ColumnRole, ImportChoices, Mapping, TableReading } from '@shared/importing'
import type { ImportPreview } from '@shared/workshop-view'
import { computed, ref } from 'vue'
import { useConsole } from '../../core/store'
import { choose } from './commands'

export type PuzzlesPreview = ImportPreview & { kind: 'puzzles' }

/** The parts that are guessed again when another changes, since they were made for other cells. */
const RESET_BY: Partial<Record<keyof Mapping, (keyof ImportChoices)[]>> = {
  separator: [
    'hasTitle',
    'hasHeader',
    'joinsLines',
    'layout',
    'linesPerPuzzle',
    'columns',
    'answerColumn',
    'categoryColumn',
  ],
  layout: ['hasHeader', 'linesPerPuzzle', 'columns', 'answerColumn', 'categoryColumn'],
  linesPerPuzzle: ['columns'],
}

/** The sheet that the host has turned to. */
export const wantedSheet = ref<number | null>(null)

export function useShownTable(preview: () => PuzzlesPreview) {
  return computed(() => {
    const { tables, table, doubts } = preview()
    const wanted = wantedSheet.value ?? doubts[0]?.sheet
    return tables.find(({ index }) => index === wanted) ?? table ?? tables[0]
  })
}

/** With `sheet`, the change is for that one of several. */
export function changeMapping(changes: ImportChoices, sheet?: number) {
  const parts = Object.keys(changes) as (keyof Mapping)[]
  const { bySheet } = useConsole().view.workshop?.importing?.choices ?? {}
  const stale = parts
    .flatMap((part) => RESET_BY[part] ?? [])
    .filter((part) => sheet === undefined || !part.endsWith('Column'))
  const all = { ...Object.fromEntries(stale.map((part) => [part, undefined])), ...changes }
  return choose(sheet === undefined ? all : { bySheet: { ...bySheet, [sheet]: { ...bySheet?.[sheet], ...all } } })
}

export const sheetOf = ({ tables }: PuzzlesPreview, { index }: TableReading): number | undefined =>
  tables.length > 1 ? index : undefined

/** A role that only one column can have changes places with the column that had it. */
export function withRole(
  { columns, layout, separator, hasHeader }: TableReading,
  column: number,
  role: ColumnRole,
): Partial<Mapping> {
  const roles = columns.map((each) => each.role)
  const isSingle =
    role === 'answer' ? layout === 'rows' || layout === 'lines' : !['row', 'hint', 'note', 'skip'].includes(role)
  const former = roles[column] ?? 'skip'
  const others = roles.map((each) =>
    isSingle && each === role ? former : role === 'row' && each === 'answer' ? role : each,
  )
  return { separator, layout, hasHeader, columns: others.with(column, role) }
}
