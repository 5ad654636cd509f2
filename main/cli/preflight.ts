import { accessSync, constants } from 'node:fs'
import { join, resolve } from 'node:path'
import { version } from '../../package.json'
import type { Launch } from '../app/launch'
import { causeOf, Problem } from '../common/problem'
import { findPreset, loadLibrary } from '../content/catalog/library'
import { makeFolder } from '../storage/folders'
import { readFlagPack } from './flag-pack'
import { parseFlags, requireFlagsPassedOn, USAGE } from './flags'

type Preflight = { launch: Launch } | { exitCode: 0 | 1; text: string }

export function prepareFolder(path: string): string {
  try {
    makeFolder(resolve(path))
    accessSync(path, constants.R_OK)
    return resolve(path)
  } catch (error) {
    throw new Problem(`Cannot use the data folder ${path}: ${causeOf(error)}.`, { cause: error })
  }
}

async function check(args: string[], appRoot: string): Promise<Preflight> {
  requireFlagsPassedOn(process.env)
  const flags = parseFlags(args)
  if (flags.help) return { exitCode: 0, text: USAGE }
  if (flags.version) return { exitCode: 0, text: version }

  const library = loadLibrary(join(appRoot, 'data'))
  const { players, members, preset, seed, network } = flags
  if (preset !== null && !findPreset(library, preset)) {
    const known = library.presets.map(({ id }) => id).join(', ')
    throw new Problem(`--preset: there is no preset called ${JSON.stringify(preset)}. Choose from ${known}.`)
  }
  if (flags.sealed && flags.pack === null) throw new Problem('--sealed needs a --pack to seal.')
  const imported = flags.pack === null ? null : await readFlagPack(flags.pack, library.alphabets, flags.packChoices)
  const dataDir = flags.dataDir === null ? null : prepareFolder(flags.dataDir)
  const pack = imported && { ...imported.pack, sealed: imported.pack.sealed || flags.sealed }
  const packNotice = imported?.notice ?? null
  const showFile = flags.showFile && resolve(flags.showFile)
  return { launch: { library, pack, packNotice, players, members, preset, seed, dataDir, network, showFile } }
}

/** Checks the flags and loads the library before any window opens. It runs under plain Node too, for `--help`. */
export async function preflight(args: string[], appRoot: string): Promise<Preflight> {
  try {
    return await check(args, appRoot)
  } catch (error) {
    if (error instanceof Problem) return { exitCode: 1, text: `wheelhouse: ${error.message}` }
    throw error
  }
}
