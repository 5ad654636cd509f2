import type { Doubt, ImportChoices, ImportedParts, ImportProblem, TableReading } from '@shared/importing'
import type { Alphabet, NamedAlphabet } from '@shared/puzzles'
import type { PackPuzzle } from '../../engine/puzzle/puzzle'
import type { Pack } from '../packs/pack'
import type { Entry } from './mapping/entries'

/** All that an import depends on. It can be sent to a worker. */
export interface ImportJob {
  /** The file's name, which is only a hint of what it holds. Empty for pasted text. */
  name: string
  bytes: Uint8Array
  choices: ImportChoices
  /** The known alphabets. The first is the default. */
  alphabets: NamedAlphabet[]
  /** For a puzzle with no category, in the show's language. */
  usualCategory?: string
}

/** As a file gives it. `letters` may be an alphabet's name, and any of the three may be empty. */
export interface StatedAlphabet extends Alphabet {
  /** If set, an invalid alphabet stops the import and this line is reported. Otherwise it is ignored. */
  line?: number
}

/** A file's puzzles, before they are checked. */
export interface Draft extends Pick<PuzzleReading, 'form' | 'tables' | 'doubts' | 'notes'> {
  entries: Entry[]
  encoding?: string
  name?: string
  alphabet?: StatedAlphabet
  sealed?: boolean
}

export interface PuzzleReading {
  kind: 'puzzles'
  /** In file order. It is empty where no row can be played, so that the host can still change the columns. */
  pack: Pack<PackPuzzle>
  /** Such as "CSV with semicolons". */
  form: string
  encoding: string | null
  tables: TableReading[]
  doubts: Doubt[]
  problems: ImportProblem[]
  /** What was merged, skipped or assumed. No note quotes an answer. */
  notes: string[]
  /** The notes that warn of something lost or misread. */
  cautions: string[]
}

export interface PartsReading {
  kind: 'parts'
  parts: ImportedParts
  problems: ImportProblem[]
  notes: string[]
}

/** A show file: JSON whose `kind` is `wheelhouse-show`, as yet unchecked. */
export interface ShowReading {
  kind: 'show'
  json: unknown
}

export type Reading = PuzzleReading | PartsReading | ShowReading

/** From 0 to 1. */
export type Progress = (share: number) => void
