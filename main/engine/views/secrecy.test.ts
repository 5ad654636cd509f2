import { expect, test } from 'vitest'
import { apply } from '../core/apply'
import { chanceFor } from '../core/chance'
import { decide, whyNot } from '../show/decide'
import { english, PUZZLES } from '../testing/built-in'
import { playRandomShows } from '../testing/played-show'
import { randomInput, randomRoomSetup, randomSetup } from '../testing/random-show'
import { randomTeamSetup } from '../testing/random-teams'
import { LETTERS, twinOf } from '../testing/twins'
import { cuesFor } from './cues'
import { deskOf } from './desk'
import { labelOf } from './labels'
import { lineAfter, narrate } from './narration'
import { podiumOf } from './podiums'
import { sceneOf } from './scene'

// Secrecy is non-interference. Each state of a random show gets a twin whose every secret is different. The room must
// be unable to tell them apart, before a step or after it, unless the step declares something that differs.

const CLOSEST = [
  'toss-up-running',
  'mystery-offer',
  'final-letter',
  'bonus-category',
  'bonus-picked',
  'bonus-answered',
  'bonus-sealed',
  'everyone-time-up',
]
const STEPS = playRandomShows(10, [['phase', CLOSEST, ({ after }) => after.phase.name]], (seed) =>
  (seed % 10 >= 8 ? randomTeamSetup : seed % 10 === 7 ? randomRoomSetup : randomSetup)(1000 + seed),
).flat()

const visible = (show) =>
  JSON.stringify([
    sceneOf(show, english),
    show.seats.map((seat) => podiumOf(show, seat)),
    show.clock,
    deskOf(show, true, english),
  ])

function told(before, input, events) {
  const after = apply(before, events)
  const label = input.type === 'tick' ? null : labelOf(input, before, after)
  return (
    JSON.stringify([
      label,
      lineAfter(events, after, english),
      narrate(events, after, english),
      cuesFor(events, after, english),
    ]) + visible(after)
  )
}

/** The only facts about a secret that a step may give away beyond its tiles, its flip and its envelope. */
function declarations(events) {
  return JSON.stringify(
    events
      .map((event) => {
        if (event.type === 'remaining-declared') return event.remaining
        if (event.type === 'token-gained') return event.token.name
        if (event.type === 'bonus-loaded' && event.choices.length > 1)
          return event.choices.map(({ category }) => category)
        return null
      })
      .filter(Boolean),
  )
}

const place = ({ before, number }) => `seed ${before.setup.seed}, step ${number}`

test('a twin really differs in every secret', () => {
  const chance = chanceFor('twins')
  const differing = new Set()
  for (const { after } of STEPS.filter((step) => step.after.play)) {
    const { play } = twinOf(after, [], chance)
    for (const key of Object.keys(play))
      if (JSON.stringify(play[key]) !== JSON.stringify(after.play[key])) differing.add(key)
  }
  expect([...differing].sort()).toEqual(['choices', 'envelope', 'mysteryPrizeAt', 'order', 'puzzle'])
})

test('the shows reach the steps where a secret is closest to the room', () => {
  const phases = new Set(STEPS.map(({ after }) => after.phase.name))
  expect(CLOSEST.filter((phase) => !phases.has(phase))).toEqual([])
})

test('the board, the masked desk and the refusals are the same for twins', () => {
  const chance = chanceFor('states')
  for (const step of STEPS) {
    const { after: show } = step
    const twin = twinOf(show, [], chance)
    const inputs = [
      ...LETTERS.map((letter) => ({ type: 'call-letter', letter })),
      ...['spin', 'go-on', 'solve', 'play-wild'].map((type) => ({ type })),
      { type: 'turn-tile', index: chance.below(56) },
      randomInput(twin, chance),
    ]
    const refusals = (each) => JSON.stringify(inputs.map((input) => whyNot(each, input)))
    expect(visible(twin) + refusals(twin), place(step)).toBe(visible(show) + refusals(show))
  }
})

test('a step tells the same to twins, unless it declares something different', () => {
  const chance = chanceFor('steps')
  let compared = 0
  for (const step of STEPS) {
    const { before, input } = step
    const decideFor = (show) => decide(show, input, { chance: chanceFor(step.number), puzzles: PUZZLES })
    const events = decideFor(before)
    const twin = twinOf(before, events, chance)
    const twinEvents = decideFor(twin)
    if (declarations(twinEvents) !== declarations(events)) continue
    compared++
    expect(told(twin, input, twinEvents), place(step)).toBe(told(before, input, events))
  }
  expect(compared / STEPS.length).toBeGreaterThan(0.95)
})

test('a hidden tile is only an index', () => {
  const hidden = STEPS.flatMap(({ after }) => sceneOf(after, english).tiles ?? []).filter(({ shown }) => !shown)
  expect(new Set(hidden.map((tile) => Object.keys(tile).join()))).toEqual(new Set(['index,shown']))
})
