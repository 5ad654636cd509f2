import { alphabetSchema } from '@shared/puzzles'
import { turnsSchema } from '@shared/solo-commands'
import { existsSync, mkdirSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import { z } from 'zod'
import { NEW_SOLO, WHEEL, type Solo } from '../../engine/solo/state'
import { readJsonFile } from '../../library/json-file'
import { causeOf, Problem } from '../../problem'
import { Played } from '../../storage/played'
import { readVersioned } from '../../storage/shelf'

const FORMAT = 1

const count = z.int().nonnegative()
const letters = z.array(z.string())
const stop = z.object({ position: count.lt(WHEEL.length), third: z.literal([0, 1, 2]) })
const run = z.object({ rounds: count, money: count })

const round = z.object({
  puzzle: z.object({
    category: z.string(),
    answer: z.string(),
    rows: letters,
    turned: z.array(count),
    called: letters,
  }),
  alphabet: alphabetSchema,
  phase: z.discriminatedUnion('name', [
    z.object({ name: z.literal(['choosing', 'calling']) }),
    z.object({ name: z.literal('spinning'), from: stop }),
    z.object({
      name: z.literal('over'),
      ending: z.enum(['solved', 'wrong', 'given-up']),
      record: z.enum(['round', 'run']).nullable(),
    }),
  ]),
  turns: turnsSchema,
  turnsLeft: count,
  vowelsLeft: count,
  money: count,
  guess: letters.nullable(),
})

const solo = z.object({
  turns: turnsSchema,
  packId: z.string(),
  round: round.nullable(),
  stop,
  draws: count,
  total: count,
  cleared: count.nullable(),
  run,
  bestRun: run,
  bestRounds: z.array(z.object({ money: count, category: z.string(), turns: turnsSchema, day: z.iso.date() })),
})

const schema: z.ZodType<Solo> = z.object({ format: z.literal(FORMAT), solo }).transform((file) => file.solo)

/** Solo's folder: the game as it stands, and a played list of its own. */
export class SoloStore {
  readonly played: Played
  private readonly folder: string
  private readonly path: string
  private mayOverwrite = true

  constructor(
    dataDir: string,
    private readonly warn: (text: string) => void,
  ) {
    this.folder = join(dataDir, 'solo')
    this.path = join(this.folder, 'game.json')
    this.played = new Played(this.folder, warn)
  }

  load(): Solo {
    try {
      return existsSync(this.path) ? readVersioned(this.path, { format: FORMAT, schema }) : NEW_SOLO
    } catch (error) {
      const aside = error instanceof Problem && !this.isNewer() ? this.setAside() : null
      this.mayOverwrite = aside !== null
      const fate = aside ? `It is kept as ${aside}` : 'It is left as it is, nothing is saved'
      this.warn(`Cannot use ${this.path}: ${causeOf(error)}. ${fate}, and Solo starts afresh.`)
      return NEW_SOLO
    }
  }

  save(game: Solo): void {
    try {
      mkdirSync(this.folder, { recursive: true })
      // Only the scores are worth the wait for the disk.
      const fsync = game.round?.phase.name === 'over'
      if (this.mayOverwrite) writeFileAtomic.sync(this.path, JSON.stringify({ format: FORMAT, solo: game }), { fsync })
    } catch (error) {
      this.warn(`Solo could not be saved in ${this.folder}: ${causeOf(error)}. It holds until you leave the game.`)
    }
  }

  private isNewer(): boolean {
    try {
      return readJsonFile(this.path, z.object({ format: z.number() })).format > FORMAT
    } catch {
      return false
    }
  }

  private setAside(): string | null {
    const aside = `${this.path}.damaged-${Date.now()}`
    try {
      renameSync(this.path, aside)
      return aside
    } catch {
      return null
    }
  }
}
