import { MAX_MONEY, SPECIALS, TOKENS } from '@shared/vocabulary'
import { z } from 'zod'
import type { Alphabet } from '../engine/puzzle/alphabet'
import { PUZZLE_USES } from '../engine/puzzle/puzzle'
import type { Rules, Segment, Wedge } from '../engine/show/setup'

const money = z.int().min(0).max(MAX_MONEY)
const text = z.string().trim().min(1).max(40)
const seconds = z.int().min(1).max(600)

const rules = z.strictObject({
  afterLanding: z.enum(['consonant', 'anything']),
  placePrizes: z.array(money),
  solverMinimum: money,
  keptByAnyone: z.array(z.enum(TOKENS)),
  bankruptTakesKept: z.array(z.enum(TOKENS)),
  wildAtOnceBonus: money,
  repeatedLetter: z.enum(['loses-turn', 'refused']),
  finalSpinBonus: money,
  finalSolve: z.enum(['every-letter', 'after-hit']),
  finalSolveSeconds: seconds.nullable(),
  bonusSeconds: seconds,
  bonusCategories: z.int().min(1).max(3),
  specials: z.array(z.enum(SPECIALS)),
  vowelPrice: money,
  freePlayValue: money,
  mysteryValue: money,
  mysteryPrize: money,
  expressValue: money,
  giftValue: money,
  millionValue: money,
}) satisfies z.ZodType<Rules>

export const presetFile = z.strictObject({ name: text, description: z.string(), rundown: text, rules })

const wedge = z.union([money, z.strictObject({ special: z.enum(SPECIALS), cash: money })]) satisfies z.ZodType<Wedge>

export const wheelFile = z.strictObject({
  wedges: z
    .array(wedge)
    .length(24, 'a wheel has 24 wedges')
    .refine((wedges) => wedges.some((each) => typeof each === 'number'), 'a wheel needs a plain cash wedge'),
})

const named = { id: text, name: text }

const segment = z.discriminatedUnion('kind', [
  z.strictObject({ ...named, kind: z.enum(['title', 'interviews', 'break', 'bonus', 'finale']) }),
  z.strictObject({
    ...named,
    kind: z.literal('toss-up'),
    value: money,
    sweep: z.strictObject({ with: z.array(text).min(1), bonus: money }).optional(),
  }),
  z.strictObject({
    ...named,
    kind: z.literal('round'),
    wheel: text,
    startedBy: z.union([z.enum(['next-seat', 'last-toss-up']), z.strictObject({ winnerOf: text })]),
    finalSpin: z.boolean().default(false),
  }),
]) satisfies z.ZodType<Segment>

function tossUpsNamedBy(each: Segment): string[] {
  if (each.kind === 'toss-up') return each.sweep?.with ?? []
  return each.kind === 'round' && typeof each.startedBy === 'object' ? [each.startedBy.winnerOf] : []
}

export const rundownFile = z.strictObject({
  segments: z
    .array(segment)
    .min(2)
    .superRefine((segments, context) => {
      segments.forEach((each, index) => {
        const earlier = segments.slice(0, index)
        const fail = (message: string): void => context.addIssue({ code: 'custom', path: [index], message })
        if ((each.kind === 'title') !== (index === 0)) fail('a rundown begins with its only title card')
        if ((each.kind === 'finale') !== (index === segments.length - 1)) fail('a rundown ends with its only finale')
        if (earlier.some(({ id }) => id === each.id)) fail(`the id "${each.id}" is used twice`)
        for (const name of tossUpsNamedBy(each)) {
          if (!earlier.some(({ id, kind }) => id === name && kind === 'toss-up'))
            fail(`"${name}" is no earlier toss-up`)
        }
      })
    }),
})

const prizeList = z.array(z.strictObject({ name: text, value: money })).min(1)

export const prizesFile = z.strictObject({
  prizes: prizeList,
  cars: prizeList,
  envelopes: z
    .array(z.strictObject({ name: text.optional(), value: money, count: z.int().min(1) }))
    .refine((envelopes) => envelopes.reduce((sum, { count }) => sum + count, 0) === 24, 'there are 24 envelopes'),
})

export const alphabetFile = z
  .strictObject({ letters: z.string().regex(/^\p{Lu}+$/u), vowels: z.string().min(1), given: z.string() })
  .refine(
    ({ letters, vowels, given }) => [...vowels, ...given].every((letter) => letters.includes(letter)),
    'the vowels and the given letters must be among the letters',
  ) satisfies z.ZodType<Alphabet>

export const PACK_FORMAT = 1

export const packFile = z.object({
  format: z.literal(PACK_FORMAT),
  name: z.string(),
  puzzles: z
    .array(z.object({ category: z.string(), answer: z.string(), suits: z.array(z.enum(PUZZLE_USES)).optional() }))
    .min(1),
})
