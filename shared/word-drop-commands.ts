import { z } from 'zod'
import { command } from './commands'
import { labelSchema, moneySchema } from './show-parts'

/** Every key, gamepad button and swipe maps to one of these. Each page gives them its own meaning. */
const BUTTONS = ['left', 'right', 'up', 'down', 'drop', 'confirm', 'back', 'pause'] as const
export type Button = (typeof BUTTONS)[number]

const id = z.string().max(200)
const index = z.int().nonnegative()

export const wordDropCommandSchema = z.discriminatedUnion('type', [
  command('press', { button: z.enum(BUTTONS) }),
  /** A tap on a column: the letter goes there, or drops if it is there already. */
  command('tap', { column: index }),
  command('point', { id }),
  command('choose', { id }),
  command('adjust', { id, by: z.literal([-1, 1]) }),
  /** Unlike the pause button, it never resumes. */
  command('hold', {}),

  /** Takes a seat's turns off the leaderboard, or everyone's. */
  command('strike', { seatId: index.nullable() }),
  command('restore', {}),
  command('award', { seatId: index, name: labelSchema.nullable(), value: moneySchema }),
])
export type WordDropCommand = z.infer<typeof wordDropCommandSchema>
