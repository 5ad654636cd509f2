import type { Finding, Plan } from '@shared/plan'
import { ENVELOPE_COUNT, type EnvelopeStack } from '@shared/show-parts'
import { stop, warning } from '../../core/findings'
import { positionsOf } from '../../core/spots'

export function envelopeCount(envelopes: EnvelopeStack[]): number {
  return envelopes.reduce((sum, { count }) => sum + count, 0)
}

export function bonusFaults({ rules, rundown, wheels, envelopes }: Plan): Finding[] {
  const inUse = Object.entries(wheels).flatMap(([name, wedges]) =>
    rundown.some((segment) => segment.kind === 'round' && segment.wheel === name) ? wedges : [],
  )
  const hasBonus = rundown.some(({ kind }) => kind === 'bonus')
  const count = envelopeCount(envelopes)
  return [
    hasBonus &&
      count !== ENVELOPE_COUNT &&
      stop('prizes', `The bonus wheel holds ${ENVELOPE_COUNT} envelopes, and there are ${count}.`, 'envelopes'),
    rules.specials.includes('million') &&
      positionsOf(inUse, 'million').length > 0 &&
      !(hasBonus && envelopes.some(({ name }) => name === undefined)) &&
      warning(
        'rules',
        'The Million wedge is on, but it pays only through a cash envelope in a bonus round.',
        'million',
      ),
  ].filter((finding) => finding !== false)
}
