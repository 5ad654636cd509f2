import type { Plan } from '@shared/plan'
import { scalePlan, stakesOf } from './amounts'
import { roundsOn } from './wheels'

/** Scales a template's amounts to the show, so that a show played for sweets does not get a vowel at 250. */
const suitedTo = (plan: Plan, template: Plan): Plan => scalePlan(template, stakesOf(plan))

export function withRulesOf(plan: Plan, template: Plan): Plan {
  return { ...plan, rules: suitedTo(plan, template).rules }
}

/** Keeps the host's wheels, and adds any that the template's rounds need. */
export function withRundownOf(plan: Plan, template: Plan): Plan {
  const { rundown, wheels } = suitedTo(plan, template)
  const missing = Object.entries(wheels).filter(([name]) => !plan.wheels[name] && roundsOn(rundown, name).length > 0)
  return { ...plan, rundown, wheels: { ...plan.wheels, ...Object.fromEntries(missing) } }
}
