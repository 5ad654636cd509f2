import { entryOf } from '../engine/puzzle/puzzle'
import { readFile } from '../library/import/read-file'
import type { ImportJob, PartsReading, Progress, PuzzleReading } from '../library/import/reading'
import type { Pack } from '../library/pack'
import { Problem } from '../problem'
import { parseShowFile, type ShowFile } from './show-file'

/** A file, read and checked, and ready to be shelved. */
export type Imported = (Omit<PuzzleReading, 'pack'> & { pack: Pack }) | PartsReading | ({ kind: 'show' } & ShowFile)

/** A reader that is told to stop may never settle. */
export type ImportReader = (job: ImportJob, progress: Progress, stop: AbortSignal) => Promise<Imported>

export async function readImport(job: ImportJob, progress?: Progress): Promise<Imported> {
  const reading = await readFile(job, progress)
  if (reading.kind === 'parts') return reading
  if (reading.kind === 'puzzles')
    return { ...reading, pack: { ...reading.pack, puzzles: reading.pack.puzzles.map(entryOf) } }
  const [usual] = job.alphabets
  if (!usual) throw new Problem('no alphabet is known')
  return { kind: 'show', ...parseShowFile(reading.json, usual) }
}
