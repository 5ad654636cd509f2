import { z } from 'zod'
import { assetSchema } from './assets'
import { oneLine } from './names'

/** What can be done for one player, such as a young child. The board never says who has which. */
export const HELPS = ['no-bankrupt', 'free-vowels', 'second-try', 'head-start'] as const
export type Help = (typeof HELPS)[number]

export const LEVELS = ['easy', 'fair', 'sharp'] as const
export type Level = (typeof LEVELS)[number]

export const helpsSchema = z.array(z.enum(HELPS)).transform((helps) => HELPS.filter((help) => helps.includes(help)))
/** Null for a person. */
export const computerSchema = z.enum(LEVELS).nullable()

/** For the interviews. */
export const introductionSchema = z.strictObject({
  photo: assetSchema.optional(),
  fact: z.string().max(160, 'A fact has at most 160 characters.').overwrite(oneLine).optional(),
})

export type Introduction = z.infer<typeof introductionSchema>

export interface SeatOptions extends Introduction {
  helps: Help[]
  computer: Level | null
}
