import { planSchema } from '@shared/plan'
import { rulesSchema, type Rules } from '@shared/show-parts'
import { z } from 'zod'

/** For a rule that a stored show or plan lacks. Give a new rule the value that plays as shows did before it. */
export const DEFAULT_RULES: Rules = {
  afterLanding: 'anything',
  placePrizes: [2000, 1000],
  solverMinimum: 0,
  keptByAnyone: ['wild', 'gift', 'prize', 'half-car', 'million'],
  bankruptTakesKept: [],
  wildAtOnceBonus: 500,
  repeatedLetter: 'loses-turn',
  finalSpinBonus: 0,
  finalSolve: 'every-letter',
  finalSolveSeconds: null,
  bonusSeconds: 30,
  bonusCategories: 1,
  specials: ['bankrupt', 'lose-turn', 'free-play', 'mystery', 'wild', 'gift', 'prize', 'half-car', 'million'],
  vowelPrice: 250,
  freePlayValue: 500,
  mysteryValue: 1000,
  mysteryPrize: 10000,
  expressValue: 1000,
  giftValue: 1000,
  millionValue: 1000000,
  hints: 'on-request',
  hintPrice: 0,
  answerSeconds: null,
  wrongAnswerCost: 0,
  prizesCount: true,
}

/** A plan as a file holds it, which may be from before some rule was added. */
export const storedPlanSchema = planSchema.extend({
  rules: z
    .looseObject({})
    .transform((rules): unknown => ({ ...DEFAULT_RULES, ...rules }))
    .pipe(rulesSchema),
})
