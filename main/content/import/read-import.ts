import { Problem } from '../../common/problem'
import { entryOf } from '../../engine/puzzle/puzzle'
import { parseShowFile, type ShowFile } from '../catalog/show-file'
import type { Pack } from '../packs/pack'
import { readFile } from './read-file'
import type { ImportJob, PartsReading, Progress, PuzzleReading } from './reading'

/** A file, read and checked, and ready for the catalog. */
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
