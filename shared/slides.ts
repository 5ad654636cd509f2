import { z } from 'zod'
import { assetSchema, videoSchema } from './assets'
import { oneLine } from './names'

export const MAX_PICTURES = 12

const upTo = (length: number, what: string) => z.string().max(length, `${what} has at most ${length} characters.`)

/** What the room sees of a slide. Its layout follows from which of these it has. */
export const stillSlideSchema = z.strictObject({
  heading: upTo(120, 'A heading').overwrite(oneLine).default(''),
  text: upTo(600, 'A slide’s text').trim().optional(),
  pictures: z.array(assetSchema).max(MAX_PICTURES, `A slide has at most ${MAX_PICTURES} pictures.`).optional(),
})

export const slideFields = {
  ...stillSlideSchema.shape,
  /** It takes the place of all else on the board. */
  video: videoSchema.optional(),
  /** The show's own rules take the place of the text and the pictures. */
  howToPlay: z.boolean().optional(),
  /** For the host alone. */
  script: upTo(2000, 'A script').trim().optional(),
}

export type StillSlide = z.infer<typeof stillSlideSchema>
