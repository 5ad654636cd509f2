import type { Length, Plan } from '@shared/plan'
import { isSameAlphabet, type Alphabet, type NamedAlphabet } from '@shared/puzzles'
import type { Rules } from '@shared/show-parts'
import { SOLO_PACK } from '@shared/solo'
import { readdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { z } from 'zod'
import type { PackPuzzle } from '../engine/puzzle/puzzle'
import type { Level } from '../engine/word-drop/rules'
import { readLevel } from '../games/word-drop/level-file'
import { causeOf, Problem } from '../problem'
import { readAlphabets } from './alphabets'
import { readJsonFile } from './json-file'
import { withoutRepeats, type Pack } from './pack'
import { readJsonPack } from './pack-file'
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

type Stock = z.infer<typeof prizesFile> & Pick<Plan, 'packs'>

function jsonFilesIn(folder: string): string[] {
  try {
    const names = readdirSync(folder).filter((name) => name.endsWith('.json'))
    if (names.length === 0) throw new Error('it holds no .json file')
    return names.sort().map((name) => join(folder, name))
  } catch (error) {
    throw new Problem(`Cannot use ${folder}: ${causeOf(error)}.`, { cause: error })
  }
}

function readPlan(root: string, name: string, rules: Rules, rundownName: string, stock: Stock): Plan {
  const rundown = readJsonFile(join(root, 'rundowns', `${rundownName}.json`), rundownFile).segments
  const wheels = Object.fromEntries(
    rundown
      .filter((segment) => segment.kind === 'round')
      .map(({ wheel }) => [wheel, readJsonFile(join(root, 'wheels', `${wheel}.json`), wheelFile).wedges]),
  )
  return { name, look: {}, rules, rundown, wheels, ...stock }
}

function readPreset(root: string, path: string, stock: Stock): Preset {
  const { name, description, rules, rundown } = readJsonFile(path, presetFile)
  const plan = (rundownName: string): Plan => readPlan(root, name, rules, rundownName, stock)
  const plans = { full: plan(rundown), '30-minute': plan('30-minute'), '10-minute': plan('10-minute') }
  return { id: basename(path, '.json'), name, description, plans }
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
  const stock = { ...readJsonFile(join(root, 'prizes.json'), prizesFile), packs: usual.map(([id]) => id) }
  const presets = jsonFilesIn(join(root, 'presets'))
    .map((path) => readPreset(root, path, stock))
    .sort((a, b) => Number(b.id === DEFAULT_PRESET) - Number(a.id === DEFAULT_PRESET))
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
