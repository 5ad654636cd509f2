import { planSchema } from '@shared/plan'
import { SPECIALS, TOKENS } from '@shared/vocabulary'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { english, LIBRARY, NAMES, PUZZLES } from '../testing/built-in'
import { playRandomShow } from '../testing/played-show'
import { deskOf } from '../views/desk'
import { narrate } from '../views/narration'
import { sceneOf } from '../views/scene'
import { checkPlan } from './check'
import { setupFrom } from './setup-from'

const money = fc.constantFrom(0, 1, 5, 250, 900, 50_000)
const seconds = fc.integer({ min: 1, max: 600 })
const tokens = fc.subarray([...TOKENS])
const pin = fc.option(
  fc.record({ category: fc.constant('Us'), answer: fc.stringMatching(/^[A-Z]{1,9}[ \n][A-Z]{1,9}$/) }),
  { nil: undefined },
)
const prizes = fc.array(fc.record({ name: fc.constantFrom('Fudge', 'A kite'), value: money }), { maxLength: 2 })
const wedge = fc.oneof(
  money,
  fc.record({ special: fc.constantFrom(...SPECIALS), cash: money, text: fc.constantFrom(undefined, '', 'Hop') }),
)
const wheel = fc.array(wedge, { minLength: 24, maxLength: 24 })

const rules = fc.record({
  afterLanding: fc.constantFrom('consonant', 'anything'),
  placePrizes: fc.array(money, { maxLength: 3 }),
  keptByAnyone: tokens,
  bankruptTakesKept: tokens,
  repeatedLetter: fc.constantFrom('loses-turn', 'refused'),
  finalSolve: fc.constantFrom('every-letter', 'after-hit'),
  finalSolveSeconds: fc.option(seconds),
  bonusSeconds: seconds,
  bonusCategories: fc.integer({ min: 1, max: 3 }),
  specials: fc.subarray([...SPECIALS]),
  ...Object.fromEntries(
    `solverMinimum wildAtOnceBonus finalSpinBonus vowelPrice freePlayValue mysteryValue mysteryPrize expressValue
    giftValue millionValue`
      .split(/\s+/)
      .map((rule) => [rule, money]),
  ),
})

const segment = fc.oneof(
  fc.record({ kind: fc.constantFrom('interviews', 'break') }),
  fc.record({ kind: fc.constant('bonus'), pin }),
  fc.record({ kind: fc.constant('toss-up'), value: money, pin }),
  fc.record({
    kind: fc.constant('round'),
    wheel: fc.constantFrom('a', 'b'),
    startedBy: fc.constantFrom('next-seat', 'last-toss-up'),
    finalSpin: fc.boolean(),
    pin,
  }),
)

const plans = fc.record({
  name: fc.constant('Odd'),
  look: fc.constant({}),
  rules,
  rundown: fc
    .array(segment, { minLength: 1, maxLength: 6 })
    .map((middle) => [{ kind: 'title' }, ...middle, { kind: 'finale' }])
    .map((all) => all.map((each, index) => ({ ...each, id: `s${index}`, name: `Part ${index}` }))),
  wheels: fc.record({ a: wheel, b: wheel }),
  prizes,
  cars: prizes,
  envelopes: fc.constantFrom([{ value: 0, count: 24 }], [{ name: 'Fudge', value: 3, count: 24 }]),
  packs: fc.constant([]),
})

test('any plan that passes its check can be played to the finale', () => {
  const { alphabet } = LIBRARY
  const supply = { alphabet, puzzles: PUZZLES, played: new Set(), sealed: false, findings: [] }
  const property = fc.property(plans, fc.nat(999), (made, seed) => {
    const plan = planSchema.parse(made)
    fc.pre(checkPlan(plan, supply).findings.every(({ level }) => level !== 'stop'))
    const names = NAMES.slice(0, 2 + (seed % 4))
    const steps = playRandomShow(
      setupFrom(plan, { seed, names, preset: { id: 'odd', name: 'Odd' }, alphabet, seenBefore: [] }),
    )
    for (const { input, events, after } of steps) {
      if (input.type === 'tick') continue
      const shown = JSON.stringify([
        deskOf(after, false, english),
        sceneOf(after, english),
        narrate(events, after, english),
      ])
      expect(shown).not.toMatch(/undefined|NaN|Infinity/)
      expect(Math.min(...after.seats.flatMap(({ total, roundMoney }) => [total, roundMoney]))).toBeGreaterThanOrEqual(0)
    }
  })
  fc.assert(property, { seed: 1, numRuns: 60, endOnFailure: true })
})
