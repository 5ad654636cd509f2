import { accessSync, constants, mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { version } from '../../package.json'
import { readCsvPack, type ImportedPack } from '../library/csv-pack'
import { findPreset, loadLibrary, type Library } from '../library/library'
import type { Pack } from '../library/pack'
import { causeOf, Problem } from '../problem'
import { parseFlags, USAGE } from './flags'

const PROBLEMS_NAMED = 5

/** What the command line asked for, read and checked. */
export interface Launch {
  library: Library
  pack: Pack
  packNotice: string | null
  players: string[] | null
  preset: string | null
  seed: number | null
  dataDir: string | null
}

export type Preflight = { launch: Launch } | { exitCode: 0 | 1; text: string }

function noticeFor({ name, problems }: ImportedPack): string | null {
  if (problems.length === 0) return null
  const named = problems.slice(0, PROBLEMS_NAMED).map(({ line, message }) => `line ${line} (${message})`)
  const more = problems.length > PROBLEMS_NAMED ? `, and ${problems.length - PROBLEMS_NAMED} more` : ''
  return `Left out of ${name}: ${named.join(', ')}${more}.`
}

function prepareFolder(path: string): string {
  try {
    mkdirSync(path, { recursive: true })
    accessSync(path, constants.R_OK)
    return resolve(path)
  } catch (error) {
    throw new Problem(`Cannot use the data folder ${path}: ${causeOf(error)}.`, { cause: error })
  }
}

function check(args: string[], appRoot: string): Preflight {
  const flags = parseFlags(args)
  if (flags.help) return { exitCode: 0, text: USAGE }
  if (flags.version) return { exitCode: 0, text: version }

  const library = loadLibrary(join(appRoot, 'data'))
  const { players, preset, seed } = flags
  if (preset !== null && !findPreset(library, preset)) {
    const known = library.presets.map(({ id }) => id).join(', ')
    throw new Problem(`--preset: there is no preset called ${JSON.stringify(preset)}. Choose from ${known}.`)
  }
  const imported = flags.pack === null ? null : readCsvPack(flags.pack, library.alphabet)
  const dataDir = flags.dataDir === null ? null : prepareFolder(flags.dataDir)
  const [pack, packNotice] = [imported ?? library.builtIn, imported && noticeFor(imported)]
  return { launch: { library, pack, packNotice, players, preset, seed, dataDir } }
}

/** All that can be settled before a window opens. It runs under plain Node too, so `--help` needs no Electron. */
export function preflight(args: string[], appRoot: string): Preflight {
  try {
    return check(args, appRoot)
  } catch (error) {
    if (error instanceof Problem) return { exitCode: 1, text: `wheelhouse: ${error.message}` }
    throw error
  }
}
