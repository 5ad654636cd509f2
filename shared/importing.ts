import { z } from 'zod'
import { alphabetSchema, MAX_CATEGORY_LENGTH } from './puzzles'
import type { EnvelopeStack, Prize, Wedge } from './show-parts'

export const MAX_IMPORT_BYTES = 50 * 1024 * 1024
export const MAX_IMPORT_ROWS = 500_000
/** Pasted text that is longer is kept out of the paste box. */
export const MAX_EDITABLE_LENGTH = 200_000

export const EXPORT_FORMATS = ['json', 'csv', 'dta'] as const
export type ExportFormat = (typeof EXPORT_FORMATS)[number]

export const SEPARATORS = [',', ';', '\t', '|', ':', ' - '] as const
export type Separator = (typeof SEPARATORS)[number]

const index = z.int().min(0).max(20_000)

/** What the host has decided. Whatever is left out is guessed. */
export const importChoicesSchema = z.strictObject({
  /** Null reads each line as one phrase. */
  separator: z.enum(SEPARATORS).nullable().optional(),
  hasHeader: z.boolean().optional(),
  answerColumn: index.optional(),
  categoryColumn: index.nullable().optional(),
  /** For rows that have no category. */
  category: z.string().max(MAX_CATEGORY_LENGTH).optional(),
  alphabet: alphabetSchema.optional(),
})

export type ImportChoices = z.infer<typeof importChoicesSchema>

/** How a table was read, for the host to see and change. */
export interface TableReading {
  /** Null for one phrase a line. Absent where the file has real cells, as a spreadsheet does. */
  separator?: Separator | null
  hasHeader: boolean
  columns: { heading: string; samples: string[] }[]
  answerColumn: number
  categoryColumn: number | null
  /** A sentence for the host, if the guess may be wrong. It quotes no cell. */
  doubt: string | null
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
