import { z } from 'zod'
import { fitsIn, nameKey, oneLine } from './names'
import { computerSchema, helpsSchema } from './seat-options'
import { labelSchema, moneySchema as money } from './show-parts'
import { STAGE_ROWS } from './teams'
import { MAX_NAME_LENGTH, MAX_SEATS, TOKENS } from './vocabulary'

const index = z.int().nonnegative()
const seatId = index
const memberId = index

/** A name that someone has just typed. */
export function typedNameSchema(maxLength: number) {
  return z
    .string()
    .transform(oneLine)
    .refine((name) => /[^\p{M}\s]/u.test(nameKey(name)), 'A name cannot be empty.')
    .refine((name) => fitsIn(name, maxLength), `A name has at most ${maxLength} characters.`)
}

export const nameSchema = typedNameSchema(MAX_NAME_LENGTH)

export function command<const Type extends string, Fields extends z.ZodRawShape>(type: Type, fields: Fields) {
  return z.strictObject({ type: z.literal(type), ...fields })
}

/** Makes a type guard that tells whether a parsed command belongs to this schema. */
export function commandsOf<Command extends { type: string }>(
  schema: z.ZodType<Command> & { options: readonly { shape: { type: { value: string } } }[] },
): (command: { type: string }) => command is Command {
  const types = new Set(schema.options.map(({ shape }) => shape.type.value))
  return (command): command is Command => types.has(command.type)
}

/** The host's steps in a show. The engine rules on each, and each can be undone. */
export const showCommandSchema = z.discriminatedUnion('type', [
  command('go-on', {}),
  command('skip', {}),
  command('jump', { segment: index }),
  command('end-show', {}),
  command('start-countdown', { seconds: z.int().min(1).max(3600) }),
  /** From its start. */
  command('play-video', {}),
  /** For Word Drop in a break. A prize of money alone has no name. */
  command('award-prize', { seatId, name: labelSchema.nullable(), value: money }),

  command('show-puzzle', {}),
  command('reveal-puzzle', {}),
  command('swap-puzzle', {}),
  command('show-hint', {}),
  command('replay-missed', {}),
  command('turn-tile', { index }),

  command('start-tiles', {}),
  /** `row` is a place in a team's column. */
  command('buzz', { seatId, row: index.lt(STAGE_ROWS.length).optional() }),
  command('name-winner', { seatId }),

  command('spin', {}),
  command('enter-wedge', { position: index, third: z.literal([0, 1, 2]) }),
  command('enter-cash', { value: money }),
  command('call-letter', { letter: z.string().min(1).max(4) }),
  command('solve', {}),
  command('judge', { verdict: z.enum(['right', 'wrong', 'never-mind']) }),
  /** For a host who cannot see the answer: the engine rules on the words. */
  command('judge-typed', { solution: z.string().max(300) }),
  command('pass-turn', {}),
  command('play-wild', {}),
  command('answer-offer', { accept: z.boolean() }),
  command('call-final-spin', {}),

  command('choose-category', { index }),
  command('skip-bonus-spin', {}),
  command('give-letters', {}),
  command('turn-picks', {}),
  command('start-clock', {}),
  command('bring-envelope', {}),
  command('open-envelope', {}),

  command('give-token', { seatId, kind: z.enum(TOKENS) }),
  command('take-token', { tokenId: index, backOnWheel: z.boolean() }),
  command('return-token', { spot: z.string().max(40) }),
  command('correct-seat', {
    seatId,
    name: nameSchema.optional(),
    total: money.optional(),
    roundMoney: money.optional(),
    /** These take the place of those that the seat had. */
    helps: helpsSchema.optional(),
    computer: computerSchema.optional(),
  }),
  command('set-turn', { seatId }),
  command('add-seat', { name: nameSchema }),
  command('remove-seat', { seatId }),
  command('swap-seats', { seatIds: z.array(seatId).max(MAX_SEATS), names: z.array(nameSchema).min(1).max(MAX_SEATS) }),

  command('move-member', { memberId, direction: z.enum(['up', 'down']) }),
  command('place-member', { memberId, seatId, row: index }),
  command('add-member', { seatId, name: nameSchema }),
  command('rename-member', { memberId, name: nameSchema }),
  command('remove-member', { memberId }),
])

export type ShowCommand = z.infer<typeof showCommandSchema>

/** Why a command did nothing: a stable name, and a sentence for the host. */
export interface Refusal {
  refused: string
  message: string
  /** For a script: the path of the field at fault in a malformed command, such as `command.name`. */
  field?: string
}
