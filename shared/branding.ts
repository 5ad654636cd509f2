import { z } from 'zod'
import { assetSchema } from './assets'
import { MAX_TITLE_LENGTH, THEMES } from './look'
import { MAX_CURRENCY_LENGTH } from './money'
import { fitsIn, oneLine } from './names'
import { stillSlideSchema } from './slides'
import { SOUNDS } from './sound'

const { before, after } = MAX_CURRENCY_LENGTH

/** Whether there is a catalog for it is for the app to say. */
export const languageSchema = z.string().regex(/^[a-z]{2,3}(-[A-Za-z\d]{2,8})?$/, 'A language is a code such as "de".')

export const brandingSchema = z.object({
  title: z
    .string()
    .trim()
    .min(1, 'The show needs a title.')
    .refine((title) => fitsIn(title, MAX_TITLE_LENGTH), `A title has at most ${MAX_TITLE_LENGTH} characters.`),
  currency: z.object({
    before: z.string().max(before, `At most ${before} characters fit before an amount.`),
    after: z.string().max(after, `At most ${after} characters fit after an amount.`),
  }),
  theme: z.enum(THEMES),
  language: languageSchema.optional(),
})

const colour = z.string().regex(/^#[\da-f]{6}$/i, 'A colour is written like #12294b.')

/** The branding that a show can bring with it. The theme depends on the projector, so it stays in the settings. */
export const showLookSchema = brandingSchema
  .pick({ title: true, currency: true, language: true })
  .extend({
    logo: assetSchema,
    colours: z.object({ key: colour, accent: colour }),
    /** A picture behind the set. */
    backdrop: assetSchema,
    sounds: z.partialRecord(z.enum(SOUNDS), assetSchema),
    /** What the room sees while the board is blank. */
    holding: stillSlideSchema,
    /** The host's own words, by message key. Whether they can be used is for the plan's check to say. */
    wording: z.record(z.string().max(100), z.string().max(1000, 'That is far too long.').overwrite(oneLine)),
  })
  .partial()

/** A show with no `language` is in English. */
export type ShowLook = z.infer<typeof showLookSchema>

/** What Settings give a show that has none of its own. */
export type SettingsLook = Pick<z.infer<typeof brandingSchema>, 'title' | 'currency'>
