import type { Plan } from '@shared/plan'
import { scalePlan, stakesOf } from './amounts'
import { roundsOn } from './wheels'

/** A show that is played for sweets must not get a vowel at 250. */
const suitedTo = (plan: Plan, template: Plan): Plan => scalePlan(template, stakesOf(plan))

export function withRulesOf(plan: Plan, template: Plan): Plan {
  return { ...plan, rules: suitedTo(plan, template).rules }
}

/** The host's wheels stay. Those that the new rounds need and the show lacks come with them. */
export function withRundownOf(plan: Plan, template: Plan): Plan {
  const { rundown, wheels } = suitedTo(plan, template)
  const missing = Object.entries(wheels).filter(([name]) => !plan.wheels[name] && roundsOn(rundown, name).length > 0)
  return { ...plan, rundown, wheels: { ...plan.wheels, ...Object.fromEntries(missing) } }
}
