import { ENGLISH } from '@shared/messages'
import type { Length, Plan } from '@shared/plan'
import type { Alphabet, NamedAlphabet } from '@shared/puzzles'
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
import { Languages } from './languages'
import { readLevel } from './level-file'
import { presetFile, prizesFile, rundownFile, wheelFile } from './schemas'

export const DEFAULT_PRESET = 'classic'

export interface Preset {
  id: string
  name: string
  description: string
  /** In English. */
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
  /** The packs that a show in English draws from by default, as one. */
  builtIn: Pack<PackPuzzle>
  /** Word Drop's campaign, in order. */
  levels: Level[]
  languages: Languages
  /** For English, and for any language that lacks its own. */
  starters: Starters
}

/** What a new show starts with. */
type Starters = Pick<Plan, 'packs' | 'prizes' | 'cars' | 'envelopes'>

/** A built-in pack's file names its language, as `general.es.json` does. One that does not is English. */
export const languageOfPack = (id: string): string => id.split('.')[1] ?? ENGLISH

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

function readPresets(root: string, common: Starters): Preset[] {
  const readRundown = readerOf(join(root, 'rundowns'), rundownFile)
  const readWheel = readerOf(join(root, 'wheels'), wheelFile)

  return jsonFilesIn(join(root, 'presets')).map((path) => {
    const { name, description, rules, rundown: usual, shorter } = readJsonFile(path, presetFile)
    function plan(rundownName: string): Plan {
      const rundown = readRundown(rundownName).segments
      const rounds = rundown.filter((segment) => segment.kind === 'round')
      const wheels = Object.fromEntries(rounds.map(({ wheel }) => [wheel, readWheel(wheel).wedges]))
      return { name, look: {}, rules, rundown, wheels, ...common }
    }
    const plans = {
      full: plan(usual),
      '30-minute': plan(shorter['30-minute']),
      '10-minute': plan(shorter['10-minute']),
    }
    return { id: basename(path, '.json'), name, description, plans }
  })
}

/** Reads and checks all of `data/`, so that a bad file is named at the start and never in mid-show. */
export function loadLibrary(root: string): Library {
  const alphabets = readAlphabets(root)
  const [{ letters, vowels, given }] = alphabets
  const alphabet = { letters, vowels, given }
  const all = jsonFilesIn(join(root, 'puzzles')).map(
    (path) => [`built-in:${basename(path, '.json')}`, readJsonPack(path, alphabet)] as const,
  )
  const usual = all.filter(([id]) => languageOfPack(id) === ENGLISH)
  // A show draws from Solo's only if the host ticks it. The other languages' come last.
  const packs = new Map([...usual, [SOLO_PACK, readJsonPack(join(root, 'solo.json'), alphabet)], ...all])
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
    languages: new Languages(join(root, 'languages')),
    starters: common,
  }
}

export function startersIn({ languages, packs, starters }: Library, language?: string): Starters {
  const own = [...packs.keys()].filter((id) => id !== SOLO_PACK && languageOfPack(id) === language)
  return { ...starters, ...languages.get(language).samples, ...(own.length > 0 && { packs: own }) }
}

/** Puzzles for a show that has none of its own to draw. */
export function sparePack(library: Library, language = ENGLISH): Pack<PackPuzzle> {
  const [id = ''] = startersIn(library, language).packs
  return (languageOfPack(id) !== ENGLISH && library.packs.get(id)) || library.builtIn
}

/** Every alphabet, with the language's own first. */
export function alphabetsFor({ alphabets, languages }: Library, language?: string): NamedAlphabet[] {
  const { alphabet } = languages.get(language)
  return alphabets.toSorted((a, b) => Number(b.name === alphabet) - Number(a.name === alphabet))
}

export function alphabetOf(library: Library, language?: string): Alphabet {
  const [{ letters, vowels, given } = library.alphabet] = alphabetsFor(library, language)
  return { letters, vowels, given }
}

export function findPreset(library: Library, name: string): Preset | undefined {
  return library.presets.find(({ id }) => id.toLowerCase() === name.toLowerCase())
}
