import { expect, test } from 'vitest'
import { english } from '../testing/built-in'
import { playRandomShow } from '../testing/played-show'
import { randomTableSetup } from '../testing/random-teams'
import { narrate } from '../views/narration'
import { promptOf } from '../views/prompts'

// random-shows.test.ts holds these shows to everything that it asks of any show.

const SHOWS = Array.from({ length: 10 }, (_, seed) => playRandomShow(randomTableSetup(700 + seed)))
const STEPS = SHOWS.flat()

const queueAt = ({ teams }, seatId) => teams.lineups[seatId].bench
const where = ({ before, number, input }) => `seed ${before.setup.seed}, step ${number}: ${JSON.stringify(input)}`
const faults = (steps, isSound) => steps.filter((step) => !isSound(step)).map(where)

test('every show reaches its finale, with teams and members coming and going', () => {
  expect(new Set(SHOWS.map((steps) => steps.at(-1).after.phase.name))).toEqual(new Set(['finale']))
  expect(SHOWS.map(([{ before }]) => before.seats.length)).toEqual(expect.arrayContaining([2, 12]))
  const changes = STEPS.flatMap(({ events }) => events.map(({ type, lineup, cause }) => (lineup ? cause : type)))
  expect([...new Set(changes)]).toEqual(
    expect.arrayContaining(['rotation', 'move', 'arrival', 'departure', 'seat-added', 'seat-removed']),
  )
})

test('each seat has its own place and a line-up with no stage, and nobody is in two', () => {
  const isSound = ({ after: { seats, teams } }) => {
    const everyone = teams.lineups.flatMap(({ bench }) => bench)
    const isOwn = new Set(seats.map(({ place }) => place)).size === seats.length
    return (
      isOwn &&
      seats.every(({ id }) => teams.lineups[id].stage.length === 0) &&
      new Set(everyone).size === everyone.length
    )
  }
  expect(faults(STEPS, isSound)).toEqual([])
})

test('in play, a line-up rotates by one exactly when its team loses the turn', () => {
  const CORRECTIONS = /^(set-turn|swap-puzzle|jump|skip|go-on|remove-seat|swap-seats)$/
  const inPlay = STEPS.filter(({ input }) => !input.type.endsWith('-member'))
  const isSound = ({ before, input, after }) =>
    before.seats.every(({ id }) => {
      const queue = queueAt(before, id)
      const hadTurn = before.play?.kind === 'round' && before.play.turn === id
      const lostIt = hadTurn && after.play?.kind === 'round' && after.play.turn !== id && !CORRECTIONS.test(input.type)
      return queueAt(after, id).join() === (lostIt ? [...queue.slice(1), ...queue.slice(0, 1)] : queue).join()
    })
  expect(faults(inPlay, isSound)).toEqual([])
})

test('in a round the prompt names whoever is first, or else the seat', () => {
  const choosing = STEPS.filter(({ after }) => after.phase.name === 'choosing')
  const firstIn = ({ after }) => after.teams.names[queueAt(after, after.play.turn)[0]]
  const isSound = (step) => {
    const seat = step.after.names[step.after.play.turn]
    const heading = firstIn(step) ? `${firstIn(step)}'s turn for ${seat}` : `${seat}'s turn`
    return promptOf(step.after, english).heading === heading
  }
  expect(new Set(choosing.map((step) => typeof firstIn(step)))).toEqual(new Set(['string', 'undefined']))
  expect(faults(choosing, isSound)).toEqual([])
})

test('no sentence has a gap for a member who is not there, or makes a team its own member', () => {
  const said = STEPS.flatMap(({ events, after }) => {
    const { heading, say } = promptOf(after, english)
    return [heading, say, ...narrate(events, after, english)]
  })
  const FAULT = /A member|undefined|, [.!?]|(Table \d+)\b[^.!?]* (of|for) \1\b/
  expect([...new Set(said.filter((text) => FAULT.test(text)))]).toEqual([])
})
