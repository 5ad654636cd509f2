import type { Plan } from '@shared/plan'
import type { Rules, Segment, Wedge } from '@shared/show-parts'
import { cashOf } from './wheels'

/** The median wedge value of the built-in wheels. */
const USUAL_WEDGE = 650

/** `amount` times ten to the `power`, as a whole number. An amount above zero never rounds to zero. */
export function scaleAmount(amount: number, power: number): number {
  if (amount === 0) return 0
  return power < 0 ? Math.max(1, Math.round(amount / 10 ** -power)) : amount * 10 ** power
}

/** The power of ten that suits a template's amounts to this show: -2 for one that is played for sweets. */
export function stakesOf({ wheels }: Plan): number {
  const amounts = Object.values(wheels)
    .flatMap((wedges) => wedges.map(cashOf))
    .filter((cash) => cash > 0)
    .sort((a, b) => a - b)
  const middle = amounts[Math.floor(amounts.length / 2)] ?? USUAL_WEDGE
  return Math.round(Math.log10(middle / USUAL_WEDGE)) || 0
}

type Scale = (amount: number) => number

/** Each rule is named, so that the compiler asks about a new one. */
function scaleRules(rules: Rules, scale: Scale): Rules {
  return {
    afterLanding: rules.afterLanding,
    placePrizes: rules.placePrizes.map(scale),
    solverMinimum: scale(rules.solverMinimum),
    keptByAnyone: rules.keptByAnyone,
    bankruptTakesKept: rules.bankruptTakesKept,
    wildAtOnceBonus: scale(rules.wildAtOnceBonus),
    repeatedLetter: rules.repeatedLetter,
    finalSpinBonus: scale(rules.finalSpinBonus),
    finalSolve: rules.finalSolve,
    finalSolveSeconds: rules.finalSolveSeconds,
    bonusSeconds: rules.bonusSeconds,
    bonusCategories: rules.bonusCategories,
    specials: rules.specials,
    vowelPrice: scale(rules.vowelPrice),
    freePlayValue: scale(rules.freePlayValue),
    mysteryValue: scale(rules.mysteryValue),
    mysteryPrize: scale(rules.mysteryPrize),
    expressValue: scale(rules.expressValue),
    giftValue: scale(rules.giftValue),
    millionValue: scale(rules.millionValue),
    hints: rules.hints,
    hintPrice: scale(rules.hintPrice),
    answerSeconds: rules.answerSeconds,
    prizesCount: rules.prizesCount,
    wrongAnswerCost: scale(rules.wrongAnswerCost),
  }
}

function scaleSegment(segment: Segment, scale: Scale): Segment {
  if (segment.kind === 'everyone') return { ...segment, value: scale(segment.value) }
  if (segment.kind !== 'toss-up') return segment
  const { value, sweep } = segment
  return { ...segment, value: scale(value), sweep: sweep && { ...sweep, bonus: scale(sweep.bonus) } }
}

function scaleWedge(wedge: Wedge, scale: Scale): Wedge {
  return typeof wedge === 'number' ? scale(wedge) : { ...wedge, cash: scale(wedge.cash) }
}

export function scalePlan(plan: Plan, power: number): Plan {
  const scale: Scale = (amount) => scaleAmount(amount, power)
  const scaleValue = <Item extends { value: number }>(item: Item): Item => ({ ...item, value: scale(item.value) })
  return {
    ...plan,
    rules: scaleRules(plan.rules, scale),
    rundown: plan.rundown.map((segment) => scaleSegment(segment, scale)),
    wheels: Object.fromEntries(
      Object.entries(plan.wheels).map(([name, wedges]) => [name, wedges.map((wedge) => scaleWedge(wedge, scale))]),
    ),
    prizes: plan.prizes.map(scaleValue),
    cars: plan.cars.map(scaleValue),
    envelopes: plan.envelopes.map(scaleValue),
  }
}
