import { z } from 'zod'
import { assetSchema } from './assets'
import { fitsIn, oneLine } from './names'
import { hintAndNoteFields, type PuzzleUse } from './puzzles'
import { slideFields } from './slides'
import { MAX_MONEY, SPECIALS, TOKENS } from './vocabulary'

export const WEDGE_COUNT = 24
export const ENVELOPE_COUNT = 24
export const MAX_LABEL_LENGTH = 40
export const MAX_WEDGE_TEXT_LENGTH = 24

export const moneySchema = z
  .int('Money is a whole number.')
  .min(0, 'Money cannot go below zero.')
  .max(MAX_MONEY, 'That is more money than a podium can show.')

export const labelSchema = z
  .string()
  .trim()
  .min(1, 'A name cannot be empty.')
  .refine((label) => fitsIn(label, MAX_LABEL_LENGTH), `A name has at most ${MAX_LABEL_LENGTH} characters.`)

const SECONDS = 'A clock runs for 1 to 600 whole seconds.'
const seconds = z.int(SECONDS).min(1, SECONDS).max(600, SECONDS)

export const rulesSchema = z.strictObject({
  afterLanding: z.enum(['consonant', 'anything']),
  /** For second place, third place and so on. */
  placePrizes: z.array(moneySchema),
  solverMinimum: moneySchema,
  /** The solver keeps every token; the others keep only these. */
  keptByAnyone: z.array(z.enum(TOKENS)),
  bankruptTakesKept: z.array(z.enum(TOKENS)),
  wildAtOnceBonus: moneySchema,
  repeatedLetter: z.enum(['loses-turn', 'refused']),
  finalSpinBonus: moneySchema,
  finalSolve: z.enum(['every-letter', 'after-hit']),
  finalSolveSeconds: seconds.nullable(),
  bonusSeconds: seconds,
  bonusCategories: z.int().min(1).max(3),
  specials: z.array(z.enum(SPECIALS)),
  vowelPrice: moneySchema,
  freePlayValue: moneySchema,
  mysteryValue: moneySchema,
  mysteryPrize: moneySchema,
  expressValue: moneySchema,
  giftValue: moneySchema,
  millionValue: moneySchema,
  hints: z.enum(['on-request', 'from-start']).default('on-request'),
  hintPrice: moneySchema.default(0),
  /** These two are for a toss-up. */
  answerSeconds: seconds.nullable().default(null),
  wrongAnswerCost: moneySchema.default(0),
  /** Whether the value of a prize, a car or a named envelope goes on the total. */
  prizesCount: z.boolean().default(true),
})

export const wedgeTextSchema = z
  .string()
  .overwrite(oneLine)
  .refine(
    (text) => fitsIn(text, MAX_WEDGE_TEXT_LENGTH),
    `A Custom wedge has at most ${MAX_WEDGE_TEXT_LENGTH} characters.`,
  )

/** Plain cash, or a special with the cash beneath it. Only a Custom wedge shows its `text`. */
export const wedgeSchema = z.union(
  [moneySchema, z.strictObject({ special: z.enum(SPECIALS), cash: moneySchema, text: wedgeTextSchema.optional() })],
  `A wedge is a whole amount, or has "cash" and a "special" out of ${SPECIALS.join(', ')}.`,
)
export const wedgesSchema = z.array(wedgeSchema).length(WEDGE_COUNT, `A wheel has ${WEDGE_COUNT} wedges.`)

/** With either of these, a prize has the whole board when it is won. */
const prizeDetails = {
  picture: assetSchema.optional(),
  description: z.string().max(160, 'A description has at most 160 characters.').overwrite(oneLine).optional(),
}

export const prizeSchema = z.strictObject({ name: labelSchema, value: moneySchema, ...prizeDetails })

/** `count` envelopes that hold the same. One of cash has no name. */
export const envelopeStackSchema = z.strictObject({
  name: labelSchema.optional(),
  value: moneySchema,
  ...prizeDetails,
  count: z
    .int('Envelopes are counted in whole numbers.')
    .min(1, 'A row holds at least one envelope.')
    .max(ENVELOPE_COUNT, `There are ${ENVELOPE_COUNT} in all.`),
})

const named = { id: labelSchema, name: labelSchema }

/** The puzzle that a segment plays in place of a drawn one. A line end in its answer forces a row break. */
const pin = z
  .strictObject({
    category: z.string().max(1000),
    answer: z.string().max(1000),
    ...hintAndNoteFields,
    /** It is never shown to the host. A page is sent it with its category and answer empty. */
    sealed: z.boolean().optional(),
  })
  .optional()

export const segmentSchema = z.discriminatedUnion('kind', [
  z.strictObject({ ...named, kind: z.enum(['title', 'interviews', 'recap', 'finale']) }),
  /** `loop` has the ids of the slides that take turns beside its countdown. */
  z.strictObject({ ...named, kind: z.literal('break'), loop: z.array(labelSchema).max(60).optional() }),
  z.strictObject({ ...named, kind: z.literal('slide'), ...slideFields }),
  z.strictObject({ ...named, kind: z.literal('bonus'), pin }),
  /** A seat earns all of `value` if each of its guests has the answer before any tile turns. */
  z.strictObject({ ...named, kind: z.literal('everyone'), value: moneySchema, pin }),
  z.strictObject({
    ...named,
    kind: z.literal('toss-up'),
    value: moneySchema,
    /** Winning this and all of `sweep.with` pays `sweep.bonus` more. */
    sweep: z.strictObject({ with: z.array(labelSchema).min(1), bonus: moneySchema }).optional(),
    pin,
  }),
  z.strictObject({
    ...named,
    kind: z.literal('round'),
    wheel: labelSchema,
    startedBy: z.union(
      [z.enum(['next-seat', 'last-toss-up']), z.strictObject({ winnerOf: labelSchema })],
      'A round is started by "next-seat", "last-toss-up" or the "winnerOf" a segment.',
    ),
    finalSpin: z.boolean().default(false),
    /** The logo that it is presented by. */
    sponsor: assetSchema.optional(),
    pin,
  }),
])

export type Rules = z.infer<typeof rulesSchema>
export type Wedge = z.infer<typeof wedgeSchema>
export type SpecialWedge = Exclude<Wedge, number>
export type Prize = z.infer<typeof prizeSchema>
export type EnvelopeStack = z.infer<typeof envelopeStackSchema>
export type Slide = Segment & { kind: 'slide' }
export type Pin = NonNullable<z.infer<typeof pin>>
export type Segment = z.infer<typeof segmentSchema>
export type PuzzleSegment = Segment & { kind: keyof typeof PUZZLE_USE_OF }
export type Starter = (Segment & { kind: 'round' })['startedBy']

/** The puzzles that suit each kind. Guests type on phones, so theirs are as short as a toss-up's. */
export const PUZZLE_USE_OF = {
  'toss-up': 'toss-up',
  round: 'round',
  bonus: 'bonus',
  everyone: 'toss-up',
} satisfies Record<string, PuzzleUse>

export function hasPuzzle(segment: Segment): segment is PuzzleSegment {
  return segment.kind in PUZZLE_USE_OF
}
