import { membersSchema, namesSchema } from '@shared/console-commands'
import type { ImportChoices } from '@shared/importing'
import { inEnglish } from '@shared/messages'
import { repeatedName } from '@shared/names'
import type { Reach } from '@shared/network'
import { portSchema } from '@shared/network-commands'
import { usualTeamNames } from '@shared/teams'
import { parseArgs } from 'node:util'
import { Problem } from '../common/problem'
import { sheetProblem } from '../engine/teams/sheet'
import { choicesFrom, IMPORT_OPTIONS } from './import-flags'

export const USAGE = `Wheelhouse runs a wheel-and-puzzle game show.

Usage: npm start -- [options] [SHOW.wheelhouse]
       npx wheelhouse serve [options]   In a browser, with no Electron.

  --players Ann,Bo,Cy  Skip set-up and open a new show. An unfinished one is kept.
  --teams Ann,Bo/Cy,Di The same, for two to twelve teams. --teams 10 makes ten empty tables.
  --preset NAME        The rules: classic (the default), tv or simple.
  --pack FILE          Draw puzzles only from this file: a list, a spreadsheet, DOCX, JSON or DTA.
  --sealed             Hide that pack's answers from the host, who can then play too.
  --seed N             Make puzzles and spins repeatable.
  --data-dir DIR       Keep shows and settings in this folder.
  --port N             Serve the second screens on this port, to this computer only.
  --lan                Serve them to the local network.
  --version            Print the version.
  --help               Print this.

To check a puzzle file without starting the app: npx wheelhouse check FILE
Its --help lists the flags that say how a file is read. They work with --pack too.`

const OPTIONS = {
  players: { type: 'string' },
  teams: { type: 'string' },
  preset: { type: 'string' },
  pack: { type: 'string' },
  ...IMPORT_OPTIONS,
  sealed: { type: 'boolean' },
  seed: { type: 'string' },
  'data-dir': { type: 'string' },
  port: { type: 'string' },
  lan: { type: 'boolean' },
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
  /** When set, `players` holds the teams' usual names, in English. */
  members?: string[][]
  preset: string | null
  pack: string | null
  /** How the pack is read, where any flag says. */
  packChoices?: ImportChoices
  sealed: boolean
  seed: number | null
  dataDir: string | null
  /** Turns the server on for this run. */
  network?: { reach: Reach; port?: number }
  showFile?: string
}

/**
 * PowerShell drops the `--` in `npm start -- …`. npm then keeps the flags as its own settings, and reads `--lan` as
 * `-l -a -n`.
 */
export function requireFlagsPassedOn(env: NodeJS.ProcessEnv): void {
  const kept = Object.keys(OPTIONS).filter((flag) =>
    flag === 'lan' ? env.npm_config_long && env.npm_config_all : env[`npm_config_${flag.replace('-', '_')}`],
  )
  if (env.npm_lifecycle_event !== 'start' || kept.length === 0) return
  const advice = "Write npm start -- and then the flags. PowerShell needs quotes: npm start '--' and then the flags."
  throw new Problem(`npm kept --${kept[0]} for itself. ${advice}`)
}

function readPlayers(list: string): string[] {
  const { data: names, error } = namesSchema.safeParse(list.split(','))
  if (!names) throw new Problem(`--players: ${error.issues[0]?.message} Write it as --players Ann,Bo,Cy.`)
  const repeated = repeatedName(names)
  if (repeated) throw new Problem(`--players names ${repeated} twice.`)
  return names
}

const teamNames = ({ length }: string[][]): string[] =>
  usualTeamNames(length, (number) => inEnglish('board.table', { number }))

function readTeams(text: string): string[][] {
  const isCount = /^\d{1,3}$/.test(text)
  const lists = isCount
    ? Array.from({ length: Number(text) }, () => [])
    : text.split('/').map((list) => list.split(','))
  const { data: members, error } = membersSchema.safeParse(lists)
  if (!members) throw new Problem(`--teams: ${error.issues[0]?.message} Write it as --teams Ann,Bo/Cy,Di.`)
  const problem = sheetProblem({ names: teamNames(members), members })
  if (problem) throw new Problem(`--teams: ${problem}`)
  return members
}

function readSeed(text: string): number {
  if (!/^-?\d{1,15}$/.test(text)) throw new Problem(`--seed takes a whole number, not ${JSON.stringify(text)}.`)
  return Number(text)
}

function readPort(text: string): number {
  const { data: port } = portSchema.safeParse(/^\d+$/.test(text) ? Number(text) : null)
  if (port === undefined) throw new Problem(`--port takes a number from 0 to 65535, not ${JSON.stringify(text)}.`)
  return port
}

export function parseFlags(args: string[]): Flags {
  const ours = args.filter((arg) => !RUNTIME_SWITCH.test(arg))
  const given = new Map<string, string>()
  let showFile: string | undefined
  // Not strict, because Node's own messages run to several lines.
  for (const token of parseArgs({ args: ours, options: OPTIONS, strict: false, tokens: true }).tokens) {
    if (token.kind === 'positional') {
      if (showFile || !/\.wheelhouse$/i.test(token.value))
        throw new Problem(`Unexpected ${JSON.stringify(token.value)}. See --help.`)
      showFile = token.value
    }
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
  const packFlag = Object.keys(IMPORT_OPTIONS).find((name) => given.has(name))
  if (packFlag && !given.has('pack')) throw new Problem(`--${packFlag} says how a pack is read, so it needs --pack.`)
  const port = read('port', readPort) ?? undefined
  const members = read('teams', readTeams) ?? undefined
  return {
    help: given.has('help'),
    version: given.has('version'),
    players: members ? teamNames(members) : read('players', readPlayers),
    members,
    preset: read('preset', String),
    pack: read('pack', String),
    packChoices: packFlag ? choicesFrom(given) : undefined,
    sealed: given.has('sealed'),
    seed: read('seed', readSeed),
    dataDir: read('data-dir', String),
    network: given.has('lan') || given.has('port') ? { reach: given.has('lan') ? 'lan' : 'local', port } : undefined,
    showFile,
  }
}
