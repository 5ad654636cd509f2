import { showCommandSchema } from '@shared/commands'
import { SPECIALS } from '@shared/vocabulary'
import { describe, expect, test } from 'vitest'
import { apply } from '../core/apply'
import { chanceFor } from '../core/chance'
import { emptyShow, isPuzzleOnBoard, isRoundRunning } from '../core/state'
import { cellsOf, hiddenCells } from '../puzzle/puzzle'
import { english, PRESETS, PUZZLES, withBuilderWedges } from '../testing/built-in'
import { stepsUntil } from '../testing/ordinary-steps'
import { playRandomShows } from '../testing/played-show'
import { randomRecapSetup, randomRoomSetup, randomSetup } from '../testing/random-show'
import { randomTableSetup, randomTeamSetup } from '../testing/random-teams'
import { expectWholeViews } from '../testing/whole-views'
import { cuesFor } from '../views/cues'
import { deskOf } from '../views/desk'
import { labelOf } from '../views/labels'
import { lineAfter, narrate } from '../views/narration'
import { podiumOf } from '../views/podiums'
import { sceneOf } from '../views/scene'
import { decide } from './decide'

const ofType = (events, type) => events.filter((event) => event.type === type)
const words = (text) => text.trim().split(/\s+/)

/** What the shows must visit between them, and where a step shows it. */
const SIGHTS = [
  ['preset', [...PRESETS, 'whole-room'], ({ after }) => after.setup.preset.id],
  ['number of contestants', [2, 3, 4, 5, 6, 7, 8, 12], ({ after }) => after.setup.names.length],
  [
    'input',
    [...showCommandSchema.options.map(({ shape }) => shape.type.value), 'tick', 'buzzer'],
    ({ input }) => input.type,
  ],
  ['wedge', ['cash', ...SPECIALS], ({ events }) => ofType(events, 'wheel-landed').map(({ face }) => face.kind)],
  [
    'phase',
    words(`title interviews break recap slide finale loaded spinning judging settled toss-up-ready toss-up-running toss-up-unwon
        choosing landed wild mystery-offer express-offer express final-wheel final-letter final-solve bonus-category
        bonus-wheel bonus-shown bonus-picking bonus-picked bonus-ready bonus-guessing bonus-time-up bonus-answered
        bonus-sealed bonus-opened everyone-ready everyone-running everyone-time-up`),
    ({ before, after }) => [before.phase.name, after.phase.name],
  ],
  [
    'event',
    words(`segment-entered phase-changed toss-up-loaded round-loaded bonus-loaded category-chosen puzzle-shown
        tiles-turned remaining-declared solved answer-revealed clock-started clock-ticked clock-stopped clock-restarted
        clock-cleared time-up buzzed answered-wrongly locked-out toss-up-won tie-broken toss-up-lost wheel-spun wheel-set
        wheel-landed letter-called turn-moved starter-changed lost-turn boarded-express went-bankrupt mystery-flipped
        wild-played final-spin-called final-value-set picks-opened letter-picked bonus-letters-called envelope-opened
        money-changed token-gained token-kept token-lost spot-taken spot-returned seat-added seat-renamed seat-removed
        prize-awarded hint-shown replay-started lineup-changed member-named member-answered everyone-loaded guests-scored`),
    ({ events }) => events.map(({ type }) => type),
  ],
  [
    'reason for money to move',
    words(
      'letters vowel bankrupt mystery steal round-over solved runner-up toss-up sweep token envelope award correction everyone',
    ),
    ({ events }) => ofType(events, 'money-changed').map(({ reason }) => reason),
  ],
]

const KINDS = [
  ...Array(24).fill(randomSetup),
  ...Array(3).fill(randomTeamSetup),
  ...Array(2).fill(randomTableSetup),
  ...Array(2).fill(randomRoomSetup),
  ...Array(2).fill(randomRecapSetup),
]
const SHOWS = playRandomShows(KINDS.length, SIGHTS, (seed) => {
  const setup = KINDS[seed % KINDS.length](seed)
  return {
    ...(seed % 3 === 1 ? withBuilderWedges(setup, 'W'.repeat(24)) : setup),
    names: setup.names.map((name) => name.padEnd(24, 'w')),
  }
})
const STEPS = SHOWS.flat()
/** Without the ticks that only turn a tile or wind a clock down, which are many and alike. */
const CHANGES = STEPS.filter(({ before, input, after }) => input.type !== 'tick' || before.phase !== after.phase)

const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0)
const seat = (show, id) => show.seats.find((each) => each.id === id)

/** Names the show and the step at fault, so that it can be played again. */
function forEvery(steps, check) {
  expect(steps.length).toBeGreaterThan(0)
  for (const step of steps) {
    try {
      check(step)
    } catch (cause) {
      throw new Error(`Seed ${step.before.setup.seed}, step ${step.number}: ${JSON.stringify(step.input)}`, { cause })
    }
  }
}

test.each(SIGHTS)('the random shows visit every %s', (_, wanted, seenIn) => {
  expect(new Set(STEPS.flatMap(seenIn))).toEqual(new Set(wanted))
})

test("replaying a show's events through JSON gives the live state at every step", () => {
  for (const steps of SHOWS) {
    const throughJson = (value) => JSON.parse(JSON.stringify(value))
    const start = emptyShow(throughJson(steps[0].before.setup))
    let replayed = start
    forEvery(steps, ({ events, after }) => {
      replayed = apply(replayed, throughJson(events))
      expect(JSON.stringify({ ...replayed, setup: null })).toBe(JSON.stringify({ ...after, setup: null }))
    })
    expect(apply(start, throughJson(steps.flatMap(({ events }) => events)))).toStrictEqual(steps.at(-1).after)
  }
})

describe('money', () => {
  test('adds up from the events, and is never negative', () => {
    for (const steps of SHOWS) {
      const ledger = {}
      forEvery(steps, ({ events, after }) => {
        for (const { seatId, purse, by } of ofType(events, 'money-changed')) {
          ledger[purse + seatId] = (ledger[purse + seatId] ?? 0) + by
          expect(Number.isInteger(by) && ledger[purse + seatId] >= 0).toBe(true)
        }
        expect(after.seats.map(({ total, roundMoney }) => [total, roundMoney]).join()).toBe(
          after.seats.map(({ id }) => [ledger[`total${id}`] ?? 0, ledger[`roundMoney${id}`] ?? 0]).join(),
        )
      })
    }
  })

  /** What a letter is worth by the rule book, from what the room has been told of the wheel. */
  function consonantValue({ phase, setup }, lastFace) {
    if (phase.name === 'final-letter') return lastFace.value + (setup.preset.id === 'tv' ? 1000 : 0)
    if (phase.name === 'wild') return phase.value
    if (phase.name === 'express') return 1000
    return { cash: lastFace.value, mystery: 1000, express: 1000, custom: 300 }[lastFace.kind] ?? 500
  }

  /** Each seat's round money and total after a step by the rule book. It reads no amount from a payment. */
  function byTheBook({ before, input, events, after }, lastFace) {
    const { phase, play } = before
    const preset = before.setup.preset.id
    const purses = Object.fromEntries(before.seats.map(({ id, roundMoney, total }) => [id, { roundMoney, total }]))
    const mine = purses[play?.turn]
    const ids = before.seats.map(({ id }) => id)
    const rivalsByMoney = () =>
      [...ids, ...ids]
        .slice(ids.indexOf(play.turn) + 1)
        .slice(0, ids.length - 1)
        .sort((a, b) => purses[b].roundMoney - purses[a].roundMoney)
    const verdict = input.type === 'judge-typed' ? (input.solution === 'No idea' ? 'wrong' : 'right') : input.verdict
    const isRight = verdict === 'right'

    if (input.type === 'call-letter' && play.kind === 'round') {
      const hits = hiddenCells(play.puzzle).filter(({ character }) => character === input.letter).length
      const isFree = phase.name === 'final-letter' || (phase.name === 'landed' && lastFace.kind === 'free-play')
      if (!'AEIOU'.includes(input.letter)) mine.roundMoney += hits * consonantValue(before, lastFace)
      else if (!isFree) mine.roundMoney -= 250
      if (hits > 0 && phase.name === 'landed' && lastFace.kind === 'steal' && !'AEIOU'.includes(input.letter)) {
        const richest = purses[rivalsByMoney()[0]]
        mine.roundMoney += richest.roundMoney
        richest.roundMoney = 0
      }
      if (hits === 0 && phase.name === 'express') mine.roundMoney = 0
    }
    if (verdict === 'wrong' && phase.back.name === 'express') mine.roundMoney = 0
    if (ofType(events, 'wheel-landed')[0]?.face.kind === 'bankrupt' && !play.finalSpin) mine.roundMoney = 0
    if (input.accept && phase.name === 'mystery-offer') {
      mine.roundMoney = phase.position === play.mysteryPrizeAt ? Math.max(0, mine.roundMoney - phase.earned) + 10000 : 0
    }
    if (isRight && play.kind === 'round') {
      const [second, third] = rivalsByMoney()
      mine.total += Math.max(mine.roundMoney, preset === 'classic' ? 0 : 1000)
      if (preset === 'classic') purses[second].total += 2000
      if (preset === 'classic' && third !== undefined) purses[third].total += 1000
    }
    if (isRight && play.kind === 'toss-up' && !play.tied) {
      const { id } = before.setup.rundown[before.segment]
      const swept =
        id === 'toss-up-5' && ['toss-up-3', 'toss-up-4'].every((each) => before.tossUpWinners[each] === phase.seatId)
      purses[phase.seatId].total += { 'toss-up-1': 1000, 'toss-up-3': preset === 'tv' ? 2000 : 3000 }[id] ?? 2000
      if (swept) purses[phase.seatId].total += 4000
    }
    const isShut = ({ name }) => name === 'bonus-answered' || name === 'bonus-sealed'
    if (isShut(phase) && phase.solved && !isShut(after.phase)) {
      const hasMillion = seat(before, play.turn).tokens.some(({ kind }) => kind === 'million')
      mine.total += hasMillion && play.envelope.value === 100000 ? 1000000 : play.envelope.value
    }
    if (input.type === 'reveal-puzzle' && play.kind === 'everyone')
      for (const id of ids) purses[id].total += (before.setup.rundown[before.segment].value * 300) / 1000
    if (input.type === 'award-prize') purses[input.seatId].total += input.value
    if (input.type === 'correct-seat') {
      const { roundMoney, total } = { ...purses[input.seatId], ...input }
      purses[input.seatId] = { roundMoney, total }
    }
    const keptValue = (show, id) => sum((seat(show, id)?.tokens ?? []).map(({ kept, value }) => (kept ? value : 0)))
    return after.seats.map(({ id }) => ({
      roundMoney: isRoundRunning(after) ? (purses[id]?.roundMoney ?? 0) : 0,
      total: Math.max(0, (purses[id]?.total ?? 0) + keptValue(after, id) - keptValue(before, id)),
    }))
  }

  test('moves as the rule book says, and at no other time', () => {
    let lastFace
    forEvery(STEPS, (step) => {
      const actual = step.after.seats.map(({ roundMoney, total }) => ({ roundMoney, total }))
      expect(JSON.stringify(actual)).toBe(JSON.stringify(byTheBook(step, lastFace)))
      lastFace = ofType(step.events, 'wheel-landed')[0]?.face ?? lastFace
    })
  })
})

describe('tokens', () => {
  const holdings = (show) => show.seats.flatMap(({ id, tokens }) => tokens.map((token) => `${token.id}@${id}`)).sort()

  test('are each held by one contestant, from the event that gains them to the event that loses them', () => {
    for (const steps of SHOWS) {
      const holders = new Map()
      forEvery(steps, ({ events, after }) => {
        for (const { type, token, seatId } of events) {
          if (type === 'token-gained') expect(holders.get(token.id)).toBeUndefined()
          if (type === 'token-lost' || type === 'token-kept') expect(holders.get(token.id)).toBe(seatId)
          if (type === 'token-gained') holders.set(token.id, seatId)
          if (type === 'token-lost') holders.delete(token.id)
        }
        const expected = [...holders].filter(([, id]) => seat(after, id)).map(([token, id]) => `${token}@${id}`)
        expect(holdings(after).join()).toBe(expected.sort().join())
      })
    }
  })

  test('are never both held and on the wheel, but for ½ Car and what the host has put back', () => {
    for (const steps of SHOWS) {
      const putBack = new Set(['half-car#0', 'half-car#1', null])
      forEvery(steps, ({ input, events, after }) => {
        if (input.type === 'return-token' || input.backOnWheel) putBack.add(ofType(events, 'spot-returned')[0].spot)
        const held = after.seats.flatMap(({ tokens }) => tokens.map(({ spot }) => spot))
        expect(held.filter((spot) => !putBack.has(spot) && !after.takenSpots.includes(spot))).toEqual([])
        expect(new Set(after.takenSpots).size).toBe(after.takenSpots.length)
      })
    }
  })

  test('are all kept or gone once a round is over', () => {
    forEvery(
      STEPS.filter(({ after }) => !isRoundRunning(after)),
      ({ after }) => {
        expect(after.seats.every(({ tokens }) => tokens.every(({ kept }) => kept))).toBe(true)
      },
    )
  })
})

describe('the views', () => {
  test('are whole at every step, with a prompt whose actions the rules allow', () => {
    forEvery(STEPS, ({ number, before, input, events, after }) => {
      const label = input.type === 'tick' ? 'Tick' : labelOf(input, before, after)
      expectWholeViews(after, events, label, number % 2 === 0)
    })
  })

  test("keep the board's line to 130 characters, with names of 24", () => {
    // One step seldom has that much to tell, so each is also told together with the five before it.
    const lengths = SHOWS.flatMap((steps) =>
      steps.flatMap(({ number, events, after }) => {
        const recent = steps.slice(Math.max(0, number - 5), number + 1).flatMap((step) => step.events)
        return [events, recent].map((told) => lineAfter(told, after, english)?.length ?? 0)
      }),
    )
    expect(lengths.filter((length) => length > 130)).toEqual([])
    expect(lengths.some((length) => length > 120)).toBe(true)
  })

  test('never get ahead of a spin', () => {
    const known = (show) => show.seats.map((each) => podiumOf(show, each))
    forEvery(
      STEPS.filter(({ input }) => input.type === 'spin'),
      ({ before, input, events, after }) => {
        const otherEvents = decide(before, input, {
          chance: chanceFor('another spin', before.drawn.length),
          puzzles: PUZZLES,
        })
        const other = apply(before, otherEvents)
        const told = (show, those) => {
          const scene = sceneOf(show, english)
          const views = [deskOf(show, false, english), narrate(those, show, english), cuesFor(those, show, english)]
          return JSON.stringify([{ ...scene, wheel: { ...scene.wheel, stop: null } }, ...views])
        }
        expect(known(after)).toEqual(known(before))
        expect(told(after, events)).toBe(told(other, otherEvents))
      },
    )
  })

  test('turn no tile twice, and none while the puzzle is private', () => {
    forEvery(
      STEPS.filter(({ after }) => after.play),
      ({ after }) => {
        const { puzzle } = after.play
        const letterTiles = cellsOf(puzzle).filter(({ character }) => /\p{L}/u.test(character))
        const turned = letterTiles.filter(({ index }) => puzzle.turned.includes(index))
        expect(puzzle.turned.length).toBe(isPuzzleOnBoard(after) ? turned.length : 0)
      },
    )
  })
})

describe('by ordinary steps alone', () => {
  // Playing every state to the very end would take minutes. The next segment is progress, and its start a state too.
  test('every state leads to the next segment', () => {
    const unfinished = CHANGES.filter(({ after }) => after.phase.name !== 'finale')
    forEvery(unfinished, ({ after }) => {
      const { segment, played, replay } = after
      const missed = played.filter(({ puzzle }) => replay?.answers.includes(puzzle.answer))
      const due = replay ? [...missed.map((each) => each.segment), replay.backTo] : [segment + 1]
      expect(due).toContain(stepsUntil(after, (show) => show.segment !== segment, 60).segment)
    })
  })

  test('the finale is reached from the start and the middle of every show', () => {
    forEvery(
      SHOWS.flatMap((steps) => [steps[0], steps[steps.length >> 1]]),
      ({ before }) => {
        const end = stepsUntil(before, ({ phase }) => phase.name === 'finale', 200)
        expect(end.segment).toBe(end.setup.rundown.length - 1)
      },
    )
  })
})
