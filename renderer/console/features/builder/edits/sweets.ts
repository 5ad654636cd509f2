import type { Translator } from '@shared/messages'
import type { Plan } from '@shared/plan'
import { scalePlan, stakesOf } from './amounts'

const SWEET_STAKES = -2

const treatsIn = (t: Translator): Pick<Plan, 'prizes' | 'cars' | 'envelopes'> => ({
  prizes: [
    { name: t('treat.pudding'), value: 20 },
    { name: t('treat.sofa'), value: 15 },
    { name: t('treat.washing-up'), value: 25 },
    { name: t('treat.breakfast'), value: 30 },
    { name: t('treat.bedtime'), value: 25 },
    { name: t('treat.remote'), value: 20 },
  ],
  cars: [
    { name: t('treat.toy-car'), value: 50 },
    { name: t('treat.front-seat'), value: 40 },
  ],
  envelopes: [
    { value: 50, count: 9 },
    { value: 75, count: 4 },
    { name: t('treat.film'), value: 80, count: 4 },
    { name: t('treat.ice-cream'), value: 90, count: 3 },
    { name: t('treat.pizza'), value: 100, count: 3 },
    { value: 200, count: 1 },
  ],
})

/** Amounts that are already small are not divided again. The Million wedge is switched off. */
export function playForSweets(plan: Plan, t: Translator): Plan {
  const small = scalePlan(plan, SWEET_STAKES - stakesOf(plan))
  return {
    ...small,
    rules: { ...small.rules, specials: small.rules.specials.filter((special) => special !== 'million') },
    ...treatsIn(t),
    look: { ...plan.look, currency: { before: '', after: ` ${t('treat.currency')}` } },
  }
}
