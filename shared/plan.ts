import { z } from 'zod'
import { showLookSchema } from './branding'
import { envelopeStackSchema, labelSchema, prizeSchema, rulesSchema, segmentSchema, wedgesSchema } from './show-parts'
import { MAX_SEATS } from './vocabulary'

const MAX_SEGMENTS = 60

export const LENGTHS = ['full', '30-minute', '10-minute'] as const
export type Length = (typeof LENGTHS)[number]

/** A lesson has no template, since its rundown is made from its packs. */
export const LESSON = 'lesson'
export const MAX_LESSON_PUZZLES = 40
export const LESSON_MINUTES = { least: 5, usual: 25, most: 180 }

export const LENGTH_NAMES: Record<Length, string> = {
  full: 'Full show',
  '30-minute': '30 minutes',
  '10-minute': '10 minutes',
}

/** A show as the builder holds it. It may be incomplete. The show check says whether it can be played. */
export const planSchema = z.strictObject({
  name: labelSchema,
  /** A title or currency that it leaves out comes from the host's settings. */
  look: showLookSchema,
  rules: rulesSchema,
  rundown: z.array(segmentSchema).max(MAX_SEGMENTS, `A rundown has at most ${MAX_SEGMENTS} segments.`),
  /** By name, which is how a round refers to one. */
  wheels: z.record(labelSchema, wedgesSchema),
  prizes: z.array(prizeSchema).max(200, 'A list holds at most 200 prizes.'),
  cars: z.array(prizeSchema).max(200, 'A list holds at most 200 cars.'),
  envelopes: z.array(envelopeStackSchema).max(200, 'A list holds at most 200 rows of envelopes.'),
  /** For first place, second and so on. They count in no score. */
  awards: z.array(prizeSchema).max(MAX_SEATS, `There are at most ${MAX_SEATS} places.`).optional(),
  /** The ids of the packs that it draws from. */
  packs: z.array(z.string().max(100)).max(1000),
})

export type Plan = z.infer<typeof planSchema>

export type PlanPart = 'rundown' | 'puzzles' | 'rules' | 'wheels' | 'prizes' | 'words'

/** A `stop` keeps the show from starting. A `warning` names what would go badly, and leaves the choice to the host. */
export interface Finding {
  level: 'stop' | 'warning'
  part: PlanPart
  text: string
  /** The segment's id, the wheel's name, the special wedge, the list of prizes or a message's key, where it is about one. */
  about?: string
}

export interface PlanCheck {
  /** Stops first. */
  findings: Finding[]
  /** A rough running time. */
  minutes: number
  /** Such as "3 toss-ups and 4 rounds". */
  contents: string
  /** Puzzles that it must draw, and unplayed ones that it could. */
  needed: number
  fresh: number
  /** It has a sealed pack or pin, so the desk will hide answers. */
  sealed: boolean
}
