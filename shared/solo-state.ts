import { z } from 'zod'
import { alphabetSchema } from './puzzles'
import { turnsSchema } from './solo-commands'

export const WHEEL = [150, 600, 400, 250, 500, 200, 350, 550, 300, 100, 1000, 450]

const count = z.int().nonnegative()
const letters = z.array(z.string())
const stop = z.object({ position: count.lt(WHEEL.length), third: z.literal([0, 1, 2]) })
/** Puzzles solved in a row, and what they paid. */
const run = z.object({ rounds: count, money: count })
const bestRound = z.object({ money: count, category: z.string(), turns: turnsSchema, day: z.iso.date() })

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
  /** The solution so far, a letter for each hidden tile in reading order. Null unless one is being typed. */
  guess: letters.nullable(),
})

export const soloSchema = z.object({
  turns: turnsSchema,
  packId: z.string(),
  round: round.nullable(),
  /** Where the wheel rests, or where the spin in progress will end. */
  stop,
  /** Counts deals and spins, so that each gets different random numbers. */
  draws: count,
  total: count,
  cleared: count.nullable(),
  run,
  bestRun: run,
  bestRounds: z.array(bestRound),
})

export type Run = z.infer<typeof run>
export type BestRound = z.infer<typeof bestRound>
export type Round = z.infer<typeof round>
export type Solo = z.infer<typeof soloSchema>
