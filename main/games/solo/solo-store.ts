import { alphabetSchema } from '@shared/puzzles'
import { turnsSchema } from '@shared/solo-commands'
import { z } from 'zod'
import { Played } from '../../content/packs/played'
import { NEW_SOLO, WHEEL, type Solo } from '../../engine/games/solo/state'
import type { DataFolder } from '../../storage/data-folder'
import { JsonFile } from '../../storage/json-file'
import { currentFormat, type Upgrade } from '../../storage/upgrades'

const UPGRADES: Upgrade[] = []
const FORMAT = currentFormat(UPGRADES)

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

const CONTENTS = {
  upgrades: UPGRADES,
  schema,
  print: (game: Solo) => JSON.stringify({ format: FORMAT, solo: game }),
  what: 'Solo',
  without: 'Solo starts afresh',
}

/** Solo's folder: the game as it stands, and a played list of its own. */
export class SoloStore {
  readonly played: Played
  private readonly file: JsonFile<Solo>

  constructor(folder: DataFolder) {
    this.file = new JsonFile(folder, 'solo/game.json', CONTENTS)
    this.played = new Played(folder, folder.pathOf('solo', 'played.txt'))
  }

  load(): Solo {
    return this.file.load() ?? NEW_SOLO
  }

  save(game: Solo): void {
    // Only the scores are worth the wait for the disk.
    this.file.save(game, { fsync: game.round?.phase.name === 'over' })
  }
}
