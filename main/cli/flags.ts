import { membersSchema, namesSchema } from '@shared/console-commands'
import { SIDES } from '@shared/teams'
import { parseArgs } from 'node:util'
import { repeatedName } from '../engine/show/seats'
import { sheetProblem } from '../engine/teams/sheet'
import { Problem } from '../problem'

export const USAGE = `Wheelhouse runs a wheel-and-puzzle game show.

Usage: npm start -- [options]

  --players Ann,Bo,Cy  Skip set-up and open a new show. An unfinished one is kept.
  --teams Ann,Bo/Cy,Di The same, for two teams: gold's members, then purple's.
  --preset NAME        The rules: classic (the default), tv or simple.
  --pack FILE          Draw puzzles only from this file: CSV, XLSX, JSON, DTA or a plain list.
  --sealed             Hide that pack's answers from the host, who can then play too.
  --seed N             Make puzzles and spins repeatable.
  --data-dir DIR       Keep shows and settings in this folder.
  --version            Print the version.
  --help               Print this.

To check a puzzle file without starting the app: npx wheelhouse check FILE`

const OPTIONS = {
  players: { type: 'string' },
  teams: { type: 'string' },
  preset: { type: 'string' },
  pack: { type: 'string' },
  sealed: { type: 'boolean' },
  seed: { type: 'string' },
  'data-dir': { type: 'string' },
  version: { type: 'boolean', short: 'v' },
  help: { type: 'boolean', short: 'h' },
} as const

/** Switches that Electron and Chromium read from the same command line. */
const RUNTIME_SWITCH =
  /^(--(no-sandbox|no-zygote|headless|lang|v|vmodule|js-flags|user-data-dir|mute-audio|autoplay-policy|in-process-gpu|password-store|inspect(-\w+)*|(enable|disable|force|use|ozone|remote-debugging|remote-allow|log|gtk|ignore-gpu)-[\w-]+)(=|$)|-psn_)/

export interface Flags {
  help: boolean
  version: boolean
  players: string[] | null
  /** With these, `players` are two teams. */
  members?: string[][]
  preset: string | null
  pack: string | null
  sealed: boolean
  seed: number | null
  dataDir: string | null
}

function readPlayers(list: string): string[] {
  const { data: names, error } = namesSchema.safeParse(list.split(','))
  if (!names) throw new Problem(`--players: ${error.issues[0]?.message} Write it as --players Ann,Bo,Cy.`)
  const repeated = repeatedName(names)
  if (repeated) throw new Problem(`--players names ${repeated} twice.`)
  return names
}

const TEAM_NAMES = SIDES.map(({ defaultName }) => defaultName)

function readTeams(lists: string): string[][] {
  const { data: members, error } = membersSchema.safeParse(lists.split('/').map((list) => list.split(',')))
  if (!members) throw new Problem(`--teams: ${error.issues[0]?.message} Write it as --teams Ann,Bo/Cy,Di.`)
  const problem = sheetProblem({ names: TEAM_NAMES, members })
  if (problem) throw new Problem(`--teams: ${problem}`)
  return members
}

function readSeed(text: string): number {
  if (!/^-?\d{1,15}$/.test(text)) throw new Problem(`--seed takes a whole number, not ${JSON.stringify(text)}.`)
  return Number(text)
}

export function parseFlags(args: string[]): Flags {
  const ours = args.filter((arg) => !RUNTIME_SWITCH.test(arg))
  const given = new Map<string, string>()
  // Not strict, because Node's own messages run to several lines.
  for (const token of parseArgs({ args: ours, options: OPTIONS, strict: false, tokens: true }).tokens) {
    if (token.kind === 'positional') throw new Problem(`Unexpected ${JSON.stringify(token.value)}. See --help.`)
    if (token.kind !== 'option') continue
    const option = Object.entries(OPTIONS).find(([name]) => name === token.name)?.[1]
    const lacksValue = !token.value || (!token.inlineValue && token.value.startsWith('--'))
    if (!option) throw new Problem(`Unknown flag ${token.rawName}. See --help.`)
    if (option.type === 'string' && lacksValue) throw new Problem(`${token.rawName} needs a value. See --help.`)
    given.set(token.name, token.value ?? '')
  }

  const read = <Value>(name: keyof typeof OPTIONS, convert: (text: string) => Value): Value | null => {
    const text = given.get(name)
    return text === undefined ? null : convert(text)
  }
  if (given.has('players') && given.has('teams')) throw new Problem('Give --players or --teams, not both.')
  return {
    help: given.has('help'),
    version: given.has('version'),
    players: given.has('teams') ? TEAM_NAMES : read('players', readPlayers),
    members: read('teams', readTeams) ?? undefined,
    preset: read('preset', String),
    pack: read('pack', String),
    sealed: given.has('sealed'),
    seed: read('seed', readSeed),
    dataDir: read('data-dir', String),
  }
}
