import { expect, test } from 'vitest'
import { apply } from '../core/apply'
import { chanceFor, pick, shuffled } from '../core/chance'
import { positionsOf, wedgesOf } from '../core/spots'
import { cellsOf, isHidden } from '../puzzle/puzzle'
import { decide, whyNot } from '../show/decide'
import { english, PUZZLES } from '../testing/built-in'
import { playRandomShows } from '../testing/played-show'
import { randomInput, randomSetup } from '../testing/random-show'
import { randomTeamSetup } from '../testing/random-teams'
import { cuesFor } from './cues'
import { deskOf } from './desk'
import { labelOf } from './labels'
import { lineAfter, narrate } from './narration'
import { podiumOf } from './podiums'
import { sceneOf } from './scene'

// Secrecy is non-interference. Each state of a random show gets a twin whose every secret is different. The room must
// be unable to tell them apart, before a step or after it, unless the step declares something that differs.

const CLOSEST = ['toss-up-running', 'mystery-offer', 'final-letter', 'bonus-category', 'bonus-picked', 'bonus-answered']
const STEPS = playRandomShows(10, [['phase', CLOSEST, ({ after }) => after.phase.name]], (seed) =>
  (seed % 10 >= 8 ? randomTeamSetup : randomSetup)(1000 + seed),
).flat()
const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ']
const PRIVATE_PHASES = ['loaded', 'bonus-category', 'bonus-wheel']

const isPrivate = ({ phase, play }) =>
  PRIVATE_PHASES.includes(phase.name) || (phase.name === 'spinning' && play.kind === 'bonus')

/** The same tiles, with any uncalled letter behind each hidden one; vowels and consonants trade places freely. */
function withOtherLetters(puzzle, isSpared, chance) {
  const rows = puzzle.rows.map((row) => [...row])
  const uncalled = LETTERS.filter((letter) => !puzzle.called.includes(letter))
  for (const cell of cellsOf(puzzle).filter((each) => isHidden(puzzle, each) && !isSpared(each))) {
    const others = uncalled.filter((letter) => letter !== cell.character && !isSpared({ character: letter }))
    if (others.length > 0) rows[Math.floor(cell.index / 14)][cell.index % 14] = pick(others, chance)
  }
  const lines = rows.map((row) => row.join(''))
  return { ...puzzle, rows: lines, answer: lines.join(' ').trim().replace(/ +/g, ' ') }
}

/** `events` are about to happen, and what they will declare is left the same. */
function twinOf(show, events, chance) {
  const happens = (type) => events.some((event) => event.type === type)
  const twin = { ...show, setup: { ...show.setup, seed: show.setup.seed + 1 } }
  if (!show.play) return twin

  const turned = events.flatMap(({ type, indexes }) => (type === 'tiles-turned' ? indexes : []))
  const called = events.flatMap(({ type, letter, letters }) => (type.endsWith('-called') && (letter ?? letters)) || [])
  const isSpared = ({ index, character }) => turned.includes(index) || called.includes(character)
  const play = { ...show.play, puzzle: withOtherLetters(show.play.puzzle, isSpared, chance) }
  const anotherPuzzle = (category) => ({ ...pick(PUZZLES, chance), category, answer: `NOT ${chance.below(1e6)}` })

  if (isPrivate(show) && !happens('puzzle-shown')) play.puzzle = { ...play.puzzle, ...anotherPuzzle('Another') }
  if (play.kind === 'toss-up')
    play.order = [
      ...turned,
      ...shuffled(
        play.order.filter((index) => !turned.includes(index)),
        chance,
      ),
    ]
  if (play.kind === 'round' && play.mysteryPrizeAt !== null && !happens('mystery-flipped')) {
    play.mysteryPrizeAt = positionsOf(wedgesOf(show), 'mystery').find((at) => at !== play.mysteryPrizeAt)
  }
  if (play.kind === 'bonus') play.choices = play.choices.map(({ category }) => anotherPuzzle(category))
  if (play.kind === 'bonus' && !happens('envelope-opened')) {
    play.envelope = pick(
      show.setup.envelopes.filter(({ value }) => value !== play.envelope.value),
      chance,
    )
  }
  return { ...twin, play, drawn: [...show.drawn.slice(0, -1), play.puzzle.answer] }
}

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
