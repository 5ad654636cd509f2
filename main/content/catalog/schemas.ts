import {
  ENVELOPE_COUNT,
  envelopeStackSchema,
  labelSchema,
  prizeSchema,
  rulesSchema,
  segmentSchema,
  wedgesSchema,
} from '@shared/show-parts'
import { z } from 'zod'
import { rundownFaults } from '../../engine/plan/faults'
import { envelopeCount } from '../../engine/segments/bonus/plan'

export const presetFile = z.strictObject({
  name: labelSchema,
  description: z.string(),
  rundown: labelSchema,
  /** Its rundowns for the other lengths, where the usual ones will not do. */
  shorter: z
    .strictObject({ '30-minute': labelSchema, '10-minute': labelSchema })
    .default({ '30-minute': '30-minute', '10-minute': '10-minute' }),
  rules: rulesSchema,
})

export const wheelFile = z.strictObject({
  wedges: wedgesSchema.refine(
    (wedges) => wedges.some((each) => typeof each === 'number'),
    'a wheel needs a plain cash wedge',
  ),
})

export const rundownFile = z.strictObject({
  segments: z
    .array(segmentSchema)
    .min(2)
    .superRefine((segments, context) => {
      for (const { index, cause } of rundownFaults(segments))
        context.addIssue({ code: 'custom', path: [index], message: cause })
    }),
})

export const prizesFile = z.strictObject({
  prizes: z.array(prizeSchema).min(1),
  cars: z.array(prizeSchema).min(1),
  envelopes: z
    .array(envelopeStackSchema)
    .refine((envelopes) => envelopeCount(envelopes) === ENVELOPE_COUNT, `there are ${ENVELOPE_COUNT} envelopes`),
})
