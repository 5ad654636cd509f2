import { readdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { z } from 'zod'
import type { Alphabet } from '../engine/puzzle/alphabet'
import type { Setup } from '../engine/show/setup'
import { causeOf, Problem } from '../problem'
import { readJsonFile } from './json-file'
import { readJsonPack, withoutRepeats, type Pack } from './pack'
import { alphabetFile, presetFile, prizesFile, rundownFile, wheelFile } from './schemas'

export const DEFAULT_PRESET = 'classic'

export interface Preset {
  id: string
  name: string
  description: string
  /** A show's setup, but for who plays it. */
  template: Omit<Setup, 'seed' | 'names' | 'seenBefore'>
}

export interface Library {
  /** The default comes first. */
  presets: Preset[]
  alphabet: Alphabet
  builtIn: Pack
}

function jsonFilesIn(folder: string): string[] {
  try {
    const names = readdirSync(folder).filter((name) => name.endsWith('.json'))
    if (names.length === 0) throw new Error('it holds no .json file')
    return names.sort().map((name) => join(folder, name))
  } catch (error) {
    throw new Problem(`Cannot use ${folder}: ${causeOf(error)}.`, { cause: error })
  }
}

function readPreset(root: string, path: string, alphabet: Alphabet, stock: z.infer<typeof prizesFile>): Preset {
  const id = basename(path, '.json')
  const { name, description, rules, rundown: rundownName } = readJsonFile(path, presetFile)
  const rundown = readJsonFile(join(root, 'rundowns', `${rundownName}.json`), rundownFile).segments
  const wheels = Object.fromEntries(
    rundown
      .filter((segment) => segment.kind === 'round')
      .map(({ wheel }) => [wheel, readJsonFile(join(root, 'wheels', `${wheel}.json`), wheelFile).wedges]),
  )
  const { prizes, cars } = stock
  const envelopes = stock.envelopes.flatMap(({ name = null, value, count }) =>
    Array.from({ length: count }, () => ({ name, value })),
  )
  const template = { preset: { id, name }, rules, rundown, wheels, prizes, cars, envelopes, alphabet }
  return { id, name, description, template }
}

/** Reads and checks all of `data/`, so that a bad file is named at the start and never in mid-show. */
export function loadLibrary(root: string): Library {
  const alphabet = readJsonFile(join(root, 'alphabet.json'), alphabetFile)
  const stock = readJsonFile(join(root, 'prizes.json'), prizesFile)
  const presets = jsonFilesIn(join(root, 'presets'))
    .map((path) => readPreset(root, path, alphabet, stock))
    .sort((a, b) => Number(b.id === DEFAULT_PRESET) - Number(a.id === DEFAULT_PRESET))
  const puzzles = jsonFilesIn(join(root, 'puzzles')).flatMap((path) => readJsonPack(path, alphabet).puzzles)
  return { presets, alphabet, builtIn: { name: 'Built-in puzzles', puzzles: withoutRepeats(puzzles) } }
}

export function findPreset(library: Library, name: string): Preset | undefined {
  return library.presets.find(({ id }) => id.toLowerCase() === name.toLowerCase())
}
