import { z } from 'zod'
import { MAX_TITLE_LENGTH, THEMES } from './look'
import { fitsIn } from './names'

export const brandingSchema = z.object({
  title: z
    .string()
    .trim()
    .min(1, 'The show needs a title.')
    .refine((title) => fitsIn(title, MAX_TITLE_LENGTH), `A title has at most ${MAX_TITLE_LENGTH} characters.`),
  currency: z.object({
    before: z.string().max(4, 'At most 4 characters fit before an amount.'),
    after: z.string().max(7, 'At most 7 characters fit after an amount.'),
  }),
  theme: z.enum(THEMES),
})

/** The branding that a show can bring with it. The theme depends on the projector, so it stays in the settings. */
export const showLookSchema = brandingSchema.pick({ title: true, currency: true }).partial()

export type ShowLook = z.infer<typeof showLookSchema>
