import { z } from 'zod'
import { alphabetSchema, MAX_CATEGORY_LENGTH, type TypedPuzzle } from './puzzles'
import type { EnvelopeStack, Prize, Wedge } from './show-parts'

export const MAX_IMPORT_BYTES = 50 * 1024 * 1024
export const MAX_IMPORT_ROWS = 500_000
export const MAX_IMPORT_COLUMNS = 1000
export const MAX_IMPORT_CELLS = 5_000_000
/** As in Excel. */
export const MAX_CELL_LENGTH = 32_767
/** Pasted text that is longer is kept out of the paste box. */
export const MAX_EDITABLE_LENGTH = 200_000

export const EXPORT_FORMATS = ['json', 'csv', 'dta'] as const
export type ExportFormat = (typeof EXPORT_FORMATS)[number]

/** Excel expects semicolons wherever a comma is the decimal point. */
export const CSV_SEPARATORS = [',', ';'] as const
export type CsvSeparator = (typeof CSV_SEPARATORS)[number]

/** Those that the preview offers by name. Any other text will do too. */
export const SEPARATORS = [',', ';', '\t', '|', ':', ' - '] as const
export const MAX_MARK_LENGTH = 20

/** Those that the preview's menu offers. */
export const ENCODINGS = {
  'UTF-8': 'Unicode',
  'windows-1252': 'Western European',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1257': 'Baltic',
  macintosh: 'Old Mac',
  'UTF-16LE': 'Unicode',
  'UTF-16BE': 'Unicode',
}

/** `row` is one row of the answer, and `skip` is left out. */
export const COLUMN_ROLES = ['answer', 'row', 'category', 'hint', 'note', 'round', 'alphabet', 'skip'] as const
export type ColumnRole = (typeof COLUMN_ROLES)[number]

export const LAYOUTS = ['rows', 'columns', 'several', 'lines'] as const
export type Layout = (typeof LAYOUTS)[number]
export const MAX_LINES_PER_PUZZLE = 8

export const LAYOUT_NAMES: Record<Layout, string> = {
  rows: 'A puzzle to a row',
  columns: 'A category to a column',
  several: 'Several answers to a row',
  lines: 'A puzzle to every few lines',
}

const index = z.int().min(0).max(20_000)
const mark = z.string().min(1).max(MAX_MARK_LENGTH)

const mappingSchema = z.strictObject({
  /** Null reads each line as one cell. */
  separator: mark.nullable(),
  /** Whether the first line is a title, to be skipped. */
  hasTitle: z.boolean(),
  hasHeader: z.boolean(),
  /** Whether a row with too few cells goes on in the next line. */
  joinsLines: z.boolean(),
  layout: z.enum(LAYOUTS),
  linesPerPuzzle: z.int().min(2).max(MAX_LINES_PER_PUZZLE),
  columns: z.array(z.enum(COLUMN_ROLES)).max(MAX_IMPORT_COLUMNS),
  /** In an answer, this starts a new row of the board. */
  rowBreak: mark.nullable(),
})

/** How a grid of cells holds puzzles. */
export type Mapping = z.infer<typeof mappingSchema>

/** What the host has decided. Whatever is left out is guessed. */
export const importChoicesSchema = mappingSchema.partial().extend({
  /** These two set one column each, and leave the others to be guessed. */
  answerColumn: index.optional(),
  categoryColumn: index.nullable().optional(),
  encoding: z.string().max(40).optional(),
  /** Which sheets are read, counting from 0. */
  sheets: z.array(index).optional(),
  /** For one sheet, in place of the choices for all. */
  bySheet: z.record(z.string().regex(/^\d{1,5}$/), mappingSchema.partial()).optional(),
  /** For rows that have no category. */
  category: z.string().max(MAX_CATEGORY_LENGTH).optional(),
  alphabet: alphabetSchema.optional(),
})

export type ImportChoices = z.infer<typeof importChoicesSchema>

/** How a sheet, a list or a text was read, for the host to see and change. */
export interface TableReading extends Omit<Mapping, 'separator' | 'columns'> {
  /** Absent where the file has real cells, as a spreadsheet does. */
  separator?: Mapping['separator']
  /** Its number in `sheets` and `bySheet`. */
  index: number
  name: string
  isRead: boolean
  /** The line of each row of `samples`. */
  lines: number[]
  columns: { heading: string; samples: string[]; role: ColumnRole }[]
  answerColumn: number
  categoryColumn: number | null
  /** The message of its first doubt. */
  doubt: string | null
}

/** `rows` is empty where it does not fit the board. */
export type Sample = TypedPuzzle & { rows: string[] }

/** A question for the host, where the import may be wrong. */
export interface Doubt {
  /** It quotes no cell, so a sealed import can show it. */
  message: string
  /** The sheet that it is about, where there are several. */
  sheet?: number
  /** The first is what was taken. `samples` are a few puzzles in which they differ; a sealed import has none. */
  options: { label: string; choices: ImportChoices; samples: Sample[] }[]
}

/** A row that was left out. */
export interface ImportProblem {
  line: number
  /** The cause, such as "its answer does not fit…". It never quotes the row, so a sealed import can show it. */
  message: string
  /** The row's answer, or its start; empty where there is none. */
  text: string
}

/** What a wheel or prize file holds. */
export interface ImportedParts {
  /** `round` counts from 1, where the file says which round a wheel is for. */
  wheels: { name: string; round: number | null; wedges: Wedge[] }[]
  prizes: Prize[]
  cars: Prize[]
  envelopes: EnvelopeStack[]
}
