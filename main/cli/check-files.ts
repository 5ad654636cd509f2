import type { ImportChoices } from '@shared/importing'
import type { NamedAlphabet } from '@shared/puzzles'
import { tally } from '@shared/tally'
import { basename } from 'node:path'
import { causeOf, Problem } from '../common/problem'
import { parseShowFile } from '../content/catalog/show-file'
import { readFile } from '../content/import/read-file'
import type { PartsReading, PuzzleReading } from '../content/import/reading'
import { bytesToImport } from '../content/import/source-bytes'
import { withoutRepeats } from '../content/packs/pack'
import { layOut } from '../engine/puzzle/layout'
import type { PackPuzzle } from '../engine/puzzle/puzzle'
import { withFlags } from './import-flags'

export interface Findings {
  puzzles: PackPuzzle[]
  /** Line 0 stands for a whole file. */
  problems: { line: number; message: string }[]
  doubts: string[]
  notes: string[]
}

function leftOut({ problems }: PuzzleReading | PartsReading): Findings['problems'] {
  return problems.map(({ line, message, text }) => ({ line, message: text ? `"${text}": ${message}` : message }))
}

function contentsOf({ parts: { wheels, prizes, cars, envelopes } }: PartsReading): string {
  const counts = {
    wheel: wheels.length,
    prize: prizes.length,
    car: cars.length,
    envelope: envelopes.reduce((sum, { count }) => sum + count, 0),
  }
  return Object.entries(counts)
    .flatMap(([noun, count]) => (count > 0 ? tally(count, noun) : []))
    .join(' and ')
}

async function checkFile(
  path: string,
  alphabets: [NamedAlphabet, ...NamedAlphabet[]],
  choices: ImportChoices,
): Promise<Findings> {
  const reading = await readFile({ name: basename(path), bytes: await bytesToImport(path, null), choices, alphabets })
  if (reading.kind === 'parts') {
    const message = `it holds no puzzles, but ${contentsOf(reading)} for the show builder`
    return { puzzles: [], problems: [{ line: 0, message }, ...leftOut(reading)], doubts: [], notes: reading.notes }
  }
  if (reading.kind === 'show') {
    const entries = parseShowFile(reading.json, alphabets[0]).packs.flatMap(({ pack }) => pack.puzzles)
    if (entries.length === 0) throw new Problem('it is a sound show file, with no packs of its own')
    const puzzles = entries.map((entry) => ({ ...entry, rows: layOut(entry.typed ?? entry.answer) ?? [] }))
    return { puzzles, problems: [], doubts: [], notes: ['It is a show file, and these are the puzzles of its packs.'] }
  }
  const { pack, problems, doubts, notes } = reading
  if (pack.puzzles.length === 0 && problems.length === 0) throw new Problem('it holds no puzzles')
  return { puzzles: pack.puzzles, problems: leftOut(reading), doubts: doubts.map(withFlags), notes }
}

/** The files' puzzles as one pack. A file that cannot be read is a problem, and the others are still checked. */
export async function checkFiles(
  paths: string[],
  alphabets: [NamedAlphabet, ...NamedAlphabet[]],
  choices: ImportChoices,
): Promise<Findings> {
  const all: Findings[] = []
  for (const path of paths) {
    const { puzzles, problems, doubts, notes } = await checkFile(path, alphabets, choices).catch(
      (error: unknown): Findings => {
        return {
          puzzles: [],
          problems: [{ line: 0, message: causeOf(error).replace(/\.$/, '') }],
          doubts: [],
          notes: [],
        }
      },
    )
    const named = (text: string, isNeeded = paths.length > 1) => (isNeeded ? `${path}: ${text}` : text)
    all.push({
      puzzles,
      problems: problems.map(({ line, message }) => ({ line, message: named(message, line === 0 || undefined) })),
      doubts: doubts.map((doubt) => named(doubt)),
      notes: notes.map((note) => named(note)),
    })
  }
  const read = all.flatMap(({ puzzles }) => puzzles)
  const puzzles = withoutRepeats(read)
  const repeats = read.length - puzzles.length
  const merged = repeats > 0 ? [`Merged ${tally(repeats, 'duplicate')} across files.`] : []
  return {
    puzzles,
    problems: all.flatMap(({ problems }) => problems),
    doubts: all.flatMap(({ doubts }) => doubts),
    notes: [...all.flatMap(({ notes }) => notes), ...merged],
  }
}
