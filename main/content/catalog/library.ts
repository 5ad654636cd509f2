import type { Length, Plan } from '@shared/plan'
import { isSameAlphabet, type Alphabet, type NamedAlphabet } from '@shared/puzzles'
import { SOLO_PACK } from '@shared/solo'
import { basename, join } from 'node:path'
import type { z } from 'zod'
import { causeOf, Problem } from '../../common/problem'
import type { Level } from '../../engine/games/word-drop/rules'
import type { PackPuzzle } from '../../engine/puzzle/puzzle'
import { filesIn } from '../../storage/folders'
import { readJsonFile } from '../../storage/read-json'
import { readAlphabets } from '../packs/alphabets'
import { withoutRepeats, type Pack } from '../packs/pack'
import { readJsonPack } from '../packs/pack-file'
import { readLevel } from './level-file'
import { presetFile, prizesFile, rundownFile, wheelFile } from './schemas'

export const DEFAULT_PRESET = 'classic'

export interface Preset {
  id: string
  name: string
  description: string
  plans: Record<Length, Plan>
}

/** All that comes with the app. */
export interface Library {
  /** The default comes first. */
  presets: Preset[]
  alphabets: NamedAlphabet[]
  alphabet: Alphabet
  /** By id. */
  packs: Map<string, Pack<PackPuzzle>>
  /** The packs that a show draws from by default, as one. */
  builtIn: Pack<PackPuzzle>
  /** Word Drop's campaign, in order. */
  levels: Level[]
}

type CommonParts = z.infer<typeof prizesFile> & Pick<Plan, 'packs'>

function jsonFilesIn(folder: string): string[] {
  try {
    const names = filesIn(folder, '.json')
    if (names.length === 0) throw new Error('it holds no .json file')
    return names.sort().map((name) => join(folder, name))
  } catch (error) {
    throw new Problem(`Cannot use ${folder}: ${causeOf(error)}.`, { cause: error })
  }
}

/** Reads a folder's files by name, each once however many plans use it. */
function readerOf<Schema extends z.ZodType>(folder: string, schema: Schema): (name: string) => z.infer<Schema> {
  const files = new Map<string, z.infer<Schema>>()
  return (name) => {
    const file = files.get(name) ?? readJsonFile(join(folder, `${name}.json`), schema)
    files.set(name, file)
    return file
  }
}

function readPresets(root: string, common: CommonParts): Preset[] {
  const readRundown = readerOf(join(root, 'rundowns'), rundownFile)
  const readWheel = readerOf(join(root, 'wheels'), wheelFile)

  return jsonFilesIn(join(root, 'presets')).map((path) => {
    const { name, description, rules, rundown: usual } = readJsonFile(path, presetFile)
    function plan(rundownName: string): Plan {
      const rundown = readRundown(rundownName).segments
      const rounds = rundown.filter((segment) => segment.kind === 'round')
      const wheels = Object.fromEntries(rounds.map(({ wheel }) => [wheel, readWheel(wheel).wedges]))
      return { name, look: {}, rules, rundown, wheels, ...common }
    }
    const plans = { full: plan(usual), '30-minute': plan('30-minute'), '10-minute': plan('10-minute') }
    return { id: basename(path, '.json'), name, description, plans }
  })
}

/** Reads and checks all of `data/`, so that a bad file is named at the start and never in mid-show. */
export function loadLibrary(root: string): Library {
  const alphabets = readAlphabets(root)
  const [{ letters, vowels, given }] = alphabets
  const alphabet = { letters, vowels, given }
  const packs = new Map(
    jsonFilesIn(join(root, 'puzzles')).map((path) => [
      `built-in:${basename(path, '.json')}`,
      readJsonPack(path, alphabet),
    ]),
  )
  const usual = [...packs].filter(([, pack]) => isSameAlphabet(pack.alphabet, alphabet))
  // A show draws from this one only if the host ticks it.
  packs.set(SOLO_PACK, readJsonPack(join(root, 'solo.json'), alphabet))
  const common = { ...readJsonFile(join(root, 'prizes.json'), prizesFile), packs: usual.map(([id]) => id) }
  const presets = readPresets(root, common).sort(
    (a, b) => Number(b.id === DEFAULT_PRESET) - Number(a.id === DEFAULT_PRESET),
  )
  const puzzles = withoutRepeats(usual.flatMap(([, pack]) => pack.puzzles))
  if (puzzles.length === 0) throw new Problem(`Cannot use ${join(root, 'puzzles')}: it holds no puzzles.`)
  return {
    presets,
    alphabets,
    alphabet,
    packs,
    builtIn: { name: 'Built-in puzzles', alphabet, sealed: false, puzzles },
    levels: jsonFilesIn(join(root, 'levels')).map(readLevel),
  }
}

export function findPreset(library: Library, name: string): Preset | undefined {
  return library.presets.find(({ id }) => id.toLowerCase() === name.toLowerCase())
}
