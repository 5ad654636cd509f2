import type { Plan } from '@shared/plan'
import { scalePlan, stakesOf } from './amounts'

/** A hundredth of the usual amounts. */
const SWEET_STAKES = -2

const TREATS: Pick<Plan, 'prizes' | 'cars' | 'envelopes'> = {
  prizes: [
    { name: 'A choice of pudding', value: 20 },
    { name: 'The best seat on the sofa', value: 15 },
    { name: 'A night off the washing-up', value: 25 },
    { name: 'Breakfast in bed', value: 30 },
    { name: 'Half an hour up past bedtime', value: 25 },
    { name: 'Charge of the remote control', value: 20 },
  ],
  cars: [
    { name: 'A toy racing car', value: 50 },
    { name: 'The front seat for a week', value: 40 },
  ],
  envelopes: [
    { value: 50, count: 9 },
    { value: 75, count: 4 },
    { name: 'A film night with popcorn', value: 80, count: 4 },
    { name: 'A trip for ice cream', value: 90, count: 3 },
    { name: 'A pizza of your own design', value: 100, count: 3 },
    { value: 200, count: 1 },
  ],
}

/** Amounts that are already small are not divided again. The Million wedge is switched off. */
export function playForSweets(plan: Plan): Plan {
  const small = scalePlan(plan, SWEET_STAKES - stakesOf(plan))
  return {
    ...small,
    rules: { ...small.rules, specials: small.rules.specials.filter((special) => special !== 'million') },
    ...TREATS,
    look: { ...plan.look, currency: { before: '', after: ' sweets' } },
  }
}
