import { apply } from '../core/apply'
import { chanceFor } from '../core/chance'
import type { ShowEvent } from '../core/events'
import type { Input } from '../core/input'
import type { Setup } from '../core/setup'
import { emptyShow, type Show } from '../core/state'
import { decide } from '../show/decide'
import { PUZZLES, randomInput } from './random-show'

export interface PlayedStep {
  number: number
  before: Show
  input: Input
  events: ShowEvent[]
  after: Show
}

/** Some values that tests want to meet, and which of them a step meets. */
type Sights = [title: string, wanted: unknown[], seenIn: (step: PlayedStep) => unknown]

const MAX_STEPS = 3000
const MAX_SEEDS = 300

/** In a show for the whole room, each seat has a guest who is right for 600 points, and one who is wrong. */
function guessersOf({ setup, seats, play }: Show) {
  if (setup.preset.id !== 'whole-room') return null
  return seats.flatMap(({ id: seatId }) =>
    [play?.puzzle.answer ?? '', 'No idea'].map((text, order) => {
      return { id: `${seatId} ${order}`, seatId, guess: { text, worth: 600, order } }
    }),
  )
}

/** A whole random show, up to its finale. The setup's seed decides all of it. */
export function playRandomShow(setup: Setup): PlayedStep[] {
  const chance = chanceFor('random show', setup.seed)
  const steps: PlayedStep[] = []
  for (let before = emptyShow(setup); before.phase.name !== 'finale';) {
    const input = randomInput(before, chance)
    const events = decide(before, input, { chance, puzzles: PUZZLES, guessers: () => guessersOf(before) })
    if ('refused' in events) throw new Error(`Seed ${setup.seed}: "${input.type}" was allowed, then refused.`)
    if (steps.length === MAX_STEPS) throw new Error(`Seed ${setup.seed}: the show does not end.`)
    const after = apply(before, events)
    steps.push({ number: steps.length, before, input, events, after })
    before = after
  }
  return steps
}

/**
 * That many shows, and then only those that meet something still missing. A new puzzle changes every show, and must
 * not decide whether a rare step is tested.
 */
export function playRandomShows(count: number, sights: Sights[], setupFor: (seed: number) => Setup): PlayedStep[][] {
  const missing = new Set(sights.flatMap(([title, wanted]) => wanted.map((value) => `${title} ${value}`)))
  const shows: PlayedStep[][] = []
  for (let seed = 0; seed < count || (missing.size > 0 && seed < MAX_SEEDS); seed++) {
    const steps = playRandomShow(setupFor(seed))
    const met = sights.flatMap(([title, , seenIn]) => steps.flatMap(seenIn).map((value) => `${title} ${value}`))
    const news = met.filter((sight) => missing.delete(sight))
    if (seed < count || news.length > 0) shows.push(steps)
  }
  return shows
}
