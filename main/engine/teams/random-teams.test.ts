import { membersOf } from '@shared/teams'
import { expect, test } from 'vitest'
import { apply } from '../core/apply'
import { emptyShow } from '../core/state'
import { english } from '../testing/built-in'
import { playRandomShow } from '../testing/played-show'
import { randomTeamSetup } from '../testing/random-teams'
import { narrate } from '../views/narration'
import { podiumOf } from '../views/podiums'
import { promptOf } from '../views/prompts'

// random-shows.test.ts and secrecy.test.ts hold team shows to everything that they ask of any show.

const SHOWS = Array.from({ length: 14 }, (_, seed) => playRandomShow(randomTeamSetup(500 + seed)))
const STEPS = SHOWS.flat()

const queues = ({ teams }) => teams.lineups.map(({ stage, bench }) => [...stage.filter((id) => id !== null), ...bench])
const where = ({ before, number, input }) => `seed ${before.setup.seed}, step ${number}: ${JSON.stringify(input)}`
const faults = (steps, isSound) => steps.filter((step) => !isSound(step)).map(where)

test('every show reaches its finale, through every kind of change to a line-up', () => {
  expect(new Set(SHOWS.map((steps) => steps.at(-1).after.phase.name))).toEqual(new Set(['finale']))
  const causes = STEPS.flatMap(({ events }) => events.flatMap(({ lineup, cause }) => (lineup ? cause : [])))
  expect(new Set(causes)).toEqual(new Set(['rotation', 'move', 'arrival', 'departure']))
})

test('no two members share a place, nobody has two, and each team has someone on the stage', () => {
  const isSound = ({ after }) => {
    const everyone = queues(after).flat()
    const hasStage = ({ stage }) => stage.length === 3 && stage.some((id) => id !== null)
    return new Set(everyone).size === everyone.length && after.teams.lineups.every(hasStage)
  }
  expect(faults(STEPS, isSound)).toEqual([])
})

test('nobody changes sides, and nobody comes or goes unless the host says so', () => {
  const isSound = ({ before, input, after }) =>
    queues(before).every((queue, seatId) => {
      const joins = input.type === 'add-member' && input.seatId === seatId ? [before.teams.names.length] : []
      const expected = [...queue, ...joins].filter((id) => input.type !== 'remove-member' || id !== input.memberId)
      return expected.sort().join() === queues(after)[seatId].sort().join()
    })
  expect(faults(STEPS, isSound)).toEqual([])
})

test('in play, a line-up rotates by one exactly when its team loses the turn', () => {
  const CORRECTIONS = /-member$|^(set-turn|swap-puzzle|jump|skip|go-on)$/
  const inPlay = STEPS.filter(({ input }) => !input.type.endsWith('-member'))
  const isSound = ({ before, input, after }) =>
    queues(before).every((queue, seatId) => {
      const hadTurn = before.play?.kind === 'round' && before.play.turn === seatId
      const lostIt = hadTurn && after.play?.turn === 1 - seatId && !CORRECTIONS.test(input.type)
      return queues(after)[seatId].join() === (lostIt ? [...queue.slice(1), queue[0]] : queue).join()
    })
  expect(faults(inPlay, isSound)).toEqual([])
})

test('in a round, the board and the prompt name whoever is in the top occupied place', () => {
  const choosing = STEPS.filter(({ after }) => after.phase.name === 'choosing')
  const isSound = ({ after }) => {
    const { turn } = after.play
    const name = after.teams.names[queues(after)[turn][0]]
    const up = after.seats.flatMap((seat) => membersOf(podiumOf(after, seat).team)).filter(({ role }) => role === 'up')
    const heading = `${name}'s turn for ${after.names[turn]}`
    return up.map((member) => member.name).join() === name && promptOf(after, english).heading === heading
  }
  expect(choosing.length).toBeGreaterThan(200)
  expect(faults(choosing, isSound)).toEqual([])
})

test("a team's name, which may be plural, never takes a singular verb or a possessive", () => {
  const said = STEPS.flatMap(({ events, after }) => {
    const { heading, say } = promptOf(after, english)
    return [heading, say, ...narrate(events, after, english)]
  })
  const AS_SUBJECT = /(?<!(of|for) )(Uroda|Turpis) \w+s\b|(Uroda|Turpis)'s/
  expect([...new Set(said.filter((text) => AS_SUBJECT.test(text)))]).toEqual([])
})

test('the events, through JSON, replay to the live state', () => {
  const throughJson = (value) => JSON.parse(JSON.stringify(value))
  for (const steps of SHOWS) {
    const start = emptyShow(throughJson(steps[0].before.setup))
    expect(apply(start, throughJson(steps.flatMap(({ events }) => events)))).toStrictEqual(steps.at(-1).after)
  }
})
