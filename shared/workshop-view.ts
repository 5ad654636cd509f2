import type { Doubt, ImportChoices, ImportedParts, ImportProblem, TableReading } from './importing'
import type { Currency } from './money'
import type { Plan, PlanCheck } from './plan'
import type { Alphabet, NamedAlphabet, PuzzleCard, PuzzleUse } from './puzzles'
import type { RankedGuest } from './room'

/** The library and the builder. Lists that can be long are asked for, a page at a time. */
export interface WorkshopView {
  /** Rises whenever the answer to a query may have changed. */
  revision: number
  packs: PackSummary[]
  plans: PlanSummary[]
  /** English first. */
  alphabets: NamedAlphabet[]
  importing: ImportView | null
  undo: string | null
  redo: string | null
  outcome: Outcome | null
}

export interface PackSummary {
  id: string
  name: string
  /** Only the host's own can be changed. `flag` is the `--pack` file, which stays until the app quits. */
  origin: 'built-in' | 'own' | 'flag'
  /** Only a built-in pack has one. */
  language?: string
  sealed: boolean
  alphabet: Alphabet
  size: number
  played: number
  categories: number
  suited: Record<PuzzleUse, number>
}

export interface PlanSummary {
  id: string
  name: string
  /** Such as "3 toss-ups, 4 rounds and a bonus round". */
  contents: string
  minutes: number
}

/** What the last command did. */
export interface Outcome {
  /** Different for each outcome. */
  id: number
  text: string
  /** What else the host should know, such as the puzzles that an export left out. */
  details: string[]
  undoable: boolean
  /** A file for a browser that is too large to go in a reply. */
  download?: { name: string; url: string }
  /** What it made or changed. */
  packId?: string
  planId?: string
}

export interface ImportView {
  /** The file's name; null for pasted text. */
  file: string | null
  /** Pasted text that is short enough to edit, so that it outlives a crash of the window. */
  text: string | null
  sealed: boolean
  choices: ImportChoices
  /** From 0 to 1 while it is being read. Meanwhile `preview` is the previous one. */
  progress: number | null
  /** A pasted list was dropped, and `restore-import` would bring it back. */
  canRestore: boolean
  preview: ImportPreview | null
}

export type ImportPreview =
  | { kind: 'failed'; problem: string }
  | {
      kind: 'puzzles'
      /** A name for the pack. */
      name: string
      /** Such as "CSV with semicolons". */
      form: string
      alphabet: Alphabet
      /** Null for a file that is not text. */
      encoding: string | null
      /** One for each sheet. A sealed import has no samples, and no headings from the file. */
      tables: TableReading[]
      /** The first of them that is read. */
      table: TableReading | null
      doubts: Doubt[]
      count: number
      problemCount: number
      notes: string[]
    }
  | { kind: 'parts'; parts: ImportedParts; problems: ImportProblem[]; notes: string[] }
  | { kind: 'show'; plan: Omit<PlanSummary, 'id'>; packs: { name: string; size: number; sealed: boolean }[] }

export interface LibraryPuzzle extends PuzzleCard {
  packId: string
  played: boolean
}

/** The standings of a past show. */
export interface Results {
  /** Of its preset or plan. */
  name: string
  /** What was on the board, or `name` where the host gave no title. */
  title: string
  startedAt: string
  state: 'Finished' | 'Unfinished' | 'Rehearsal'
  currency: Currency
  /** Those who left come last, with no rank. */
  standings: {
    rank: number | null
    name: string
    total: number
    solved: number
    prizes: string[]
    members?: string[]
  }[]
  /** Only where guests played along. Best first. */
  guests?: Pick<RankedGuest, 'rank' | 'name' | 'team' | 'points'>[]
}

export interface Answers {
  puzzles: {
    total: number
    puzzles: LibraryPuzzle[]
    /** The commonest categories in the filter's packs. The rest of the filter is ignored. */
    categories: { name: string; count: number }[]
  }
  /** `notes` holds what is allowed but worth saying: a repeat, or a forced break that does not fit. */
  'try-puzzle': { card: PuzzleCard; problem: null; notes: string[] } | { card: null; problem: string; notes: string[] }
  /** Empty while the import is sealed. */
  'import-puzzles': PuzzleCard[]
  /** With no `text` while the import is sealed. */
  'import-problems': ImportProblem[]
  /** A pin that the host may not see is empty and `sealed`. `save-plan` puts back what it held. */
  plan: Plan | null
  /** The pinned answers that are not sealed. */
  'open-pins': string[]
  template: Plan | null
  check: PlanCheck
  results: Results
}
