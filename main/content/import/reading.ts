import type { ImportChoices, ImportedParts, ImportProblem, TableReading } from '@shared/importing'
import type { NamedAlphabet } from '@shared/puzzles'
import type { PackPuzzle } from '../../engine/puzzle/puzzle'
import type { Pack } from '../packs/pack'

/** All that an import depends on. It can be sent to a worker. */
export interface ImportJob {
  /** The file's name, which is only a hint of what it holds. Empty for pasted text. */
  name: string
  bytes: Uint8Array
  choices: ImportChoices
  /** The known alphabets. The first is the default. */
  alphabets: NamedAlphabet[]
}

export interface PuzzleReading {
  kind: 'puzzles'
  /** In file order. It is empty where no row can be played, so that the host can still change the columns. */
  pack: Pack<PackPuzzle>
  /** Such as "CSV with semicolons". */
  form: string
  table: TableReading | null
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
