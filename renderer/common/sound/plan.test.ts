import type { Cue } from '@shared/board-view'
import {
  directionOf,
  DRAW_SUSPENSE_MS,
  ENVELOPE_SUSPENSE_MS,
  MYSTERY_SUSPENSE_MS,
  SWEEP_MS,
  WHEEL_HOLD_MS,
} from '@shared/direction'
import { tileLightTimes, tileTurnTimes, TURN_MS } from '@shared/tile-timing'
import { describe, expect, it } from 'vitest'
import { planFor, type Plan } from './plan'
import { SCENES, showing, spinning, viewOf } from './testing/views'

const heard = ({ plays }: Plan) => Object.values(plays).flatMap((lane) => lane.map((play) => [play.clip, play.atMs]))

const bankrupt = { kind: 'bankrupt', seatId: 0 } as const
const token = { kind: 'token', seatId: 0, token: 'wild', name: 'Wild' } as const
const landed = { kind: 'landed' } as const
const tiles = (count: number, cause: 'letter' | 'toss-up' | 'hand'): Cue => {
  return { kind: 'tiles', indexes: Array.from({ length: count }, (_, index) => index), cause }
}
const mystery = (prize: number | null): Cue => ({ kind: 'mystery-flip', seatId: 0, prize })
const CUT_ALL = { theme: 'cut', effects: 'cut' }

const PUZZLE = viewOf('puzzle')
const SPIN = spinning(0)
const withMoney = (roundMoney: number) => ({ ...PUZZLE, podiums: [{ id: 0, roundMoney }] })

describe('one-shots', () => {
  it.each<[Cue, string]>([
    [{ kind: 'theme' }, 'theme'],
    [{ kind: 'new-puzzle' }, 'new-puzzle'],
    [tiles(1, 'letter'), 'tile'],
    [tiles(4, 'hand'), 'tile'],
    [tiles(1, 'toss-up'), 'glint'],
    [{ kind: 'miss' }, 'miss'],
    [{ kind: 'wrong', seatId: 0 }, 'miss'],
    [bankrupt, 'bankrupt'],
    [{ kind: 'lose-turn', seatId: 0 }, 'lose-turn'],
    [token, 'token'],
    [{ kind: 'express' }, 'express'],
    [{ kind: 'final-spin' }, 'final-spin'],
    [{ kind: 'buzz', place: 0 }, 'buzz'],
    [{ kind: 'buzz', place: 7 }, 'buzz-8'],
    [{ kind: 'buzz', place: 9 }, 'buzz-2'],
    [{ kind: 'buzz', place: 13 }, 'buzz-12'],
    [{ kind: 'time-up' }, 'time-up'],
    [landed, 'landed'],
    [{ kind: 'reveal' }, 'reveal'],
    [{ kind: 'place-announced' }, 'place'],
  ])('%j plays %s at once', (cue, clip) => {
    expect(heard(planFor(viewOf('puzzle'), [cue], PUZZLE))).toEqual([[clip, 0]])
  })

  it('greets the answer to Everyone plays as a solve, if any guest had it', () => {
    const view = { ...viewOf('puzzle'), scene: { ...SCENES.puzzle, mode: 'everyone' as const } }
    const room = { guests: 9, lockedIn: null, cornerAddress: null, top: [], teams: [] }
    const heardWith = (right: number) =>
      heard(planFor({ ...view, room: { ...room, result: { right, first: null } } }, [{ kind: 'reveal' }], view))
    expect([heardWith(2), heardWith(0)]).toEqual([
      [
        ['reveal', 0],
        ['solve', SWEEP_MS],
      ],
      [['reveal', 0]],
    ])
  })

  it.each<[Cue[]]>([[[]], [[{ kind: 'spin' }]], [[tiles(0, 'hand')]]])('%j plays nothing', (cues) => {
    expect(heard(planFor(viewOf('puzzle'), cues, PUZZLE))).toEqual([])
  })

  it.each([
    ['no clock', undefined, false],
    ['a paused clock', { running: false }, false],
    ['a running clock', { running: true }, true],
  ])('chimes as each tile lights, with %s', (_, clock, hurried) => {
    const plan = planFor(viewOf('puzzle', clock), [tiles(3, 'letter')], PUZZLE)
    expect(heard(plan)).toEqual(tileLightTimes(3, hurried).map((ms) => ['tile', ms]))
  })
})

describe('sound follows the picture', () => {
  const solve: Cue = { kind: 'solve', seatId: 0, amount: 1000 }
  const momentAt = (cues: Cue[], index = 0) => directionOf(PUZZLE, cues, PUZZLE.scene).moments[index].atMs

  // prettier-ignore
  it.each([
    ['a Bankrupt after the wheel has rested', SPIN, [landed, bankrupt], [['landed', 0], ['bankrupt', WHEEL_HOLD_MS]]],
    ['a Bankrupt at once from a wheel in the room', PUZZLE, [landed, bankrupt], [['landed', 0], ['bankrupt', 0]]],
    ['a held hit after the wheel has rested', SPIN, [landed, tiles(1, 'letter')], [['landed', 0], ['tile', WHEEL_HOLD_MS]]],
    ['a held miss after the wheel has rested', SPIN, [landed, { kind: 'miss' }], [['landed', 0], ['miss', WHEEL_HOLD_MS]]],
    ['tokens one after another', PUZZLE, [token, token], [['token', 0], ['token', momentAt([token, token], 1)]]],
    ['a Mystery prize', PUZZLE, [mystery(10_000)], [['suspense', 0], ['token', MYSTERY_SUSPENSE_MS]]],
    ['a Mystery Bankrupt, once', PUZZLE, [mystery(null), bankrupt], [['suspense', 0], ['bankrupt', MYSTERY_SUSPENSE_MS]]],
    ['a sweep, and then the fanfare', PUZZLE, [solve], [['sweep', 0], ['solve', momentAt([solve])]]],
    ['a drawn name', PUZZLE, [{ kind: 'drawn' }], [['drum-roll', 0], ['jackpot', DRAW_SUSPENSE_MS]]],
  ])('%s', (_, before, cues, expected) => {
    expect(heard(planFor(PUZZLE, cues, before))).toEqual(expected)
  })

  it('brings on each card with a whoosh, but not again, nor on a reload', () => {
    const [first, second] = ['Round 1', 'Round 2'].map((heading) => showing({ ...SCENES.card, heading }))
    const whooshes = [PUZZLE, first, second, null].map((before) => heard(planFor(second, [], before)))
    expect(whooshes).toEqual([[['card', 0]], [['card', 0]], [], []])
  })

  it('builds up to the title, even with the cut that opens a show, and greets a champion at once', () => {
    const opening = planFor(viewOf('title'), [{ kind: 'cut' }, { kind: 'theme' }], PUZZLE)
    expect(opening).toEqual({ stops: CUT_ALL, plays: { theme: [{ clip: 'theme', atMs: 0, keepsTime: true }] } })
    expect(heard(planFor(viewOf('finale'), [{ kind: 'theme' }], viewOf('finale')))).toEqual([['champion', 0]])
  })
})

describe('no sound gives an outcome before its reveal', () => {
  /** The first moment at which a listener could tell two plans apart. */
  function toldApartAt(one: Plan, other: Plan): number {
    const [ones, others] = [one, other].map(({ plays }) => Object.values(plays).flat())
    const onlyIn = (plays, rest) =>
      plays.filter((play) => !rest.some((it) => JSON.stringify(it) === JSON.stringify(play)))
    expect(one.stops).toEqual(other.stops)
    return Math.min(...[...onlyIn(ones, others), ...onlyIn(others, ones)].map(({ atMs }) => atMs))
  }

  it("a letter's sum waits until its last tile has turned, and a vowel has none", () => {
    const [consonant, vowel] = [1800, 0].map((money) => planFor(withMoney(money), [tiles(3, 'letter')], withMoney(250)))
    const turnedAt = tileTurnTimes(3, false)[2] + TURN_MS
    expect(toldApartAt(consonant, vowel)).toBe(turnedAt)
    expect(heard(consonant).at(-1)).toEqual(['sum', turnedAt])
  })

  it('a token won with a letter waits for the tiles and the sum', () => {
    const [withToken, without] = [[token], []].map((more) => planFor(PUZZLE, [tiles(3, 'letter'), ...more], PUZZLE))
    expect(toldApartAt(withToken, without)).toBeGreaterThan(tileTurnTimes(3, false)[2] + TURN_MS)
  })

  it.each<Cue>([bankrupt, { kind: 'lose-turn', seatId: 0 }, { kind: 'miss' }, tiles(2, 'letter')])(
    'a spin that ends in $kind sounds like any other while the board rests on the wheel',
    (cue) => {
      expect(toldApartAt(planFor(PUZZLE, [landed, cue], SPIN), planFor(PUZZLE, [landed], SPIN))).toBe(WHEEL_HOLD_MS)
    },
  )

  it('a Mystery card sounds the same until it has turned', () => {
    const [prize, loss] = [[mystery(10_000)], [mystery(null), bankrupt]].map((cues) => planFor(PUZZLE, cues, PUZZLE))
    expect(toldApartAt(prize, loss)).toBe(MYSTERY_SUSPENSE_MS)
  })

  it('an envelope has the same drum roll until its card can be read', () => {
    const [won, lost] = [true, false].map((won) => {
      const opened = showing({ kind: 'envelope', seatId: 0, won, prize: { name: null, value: 40_000 } })
      return planFor(opened, [{ kind: 'envelope', won }], showing({ kind: 'sealed-envelope', seatId: 0, won }))
    })
    expect(toldApartAt(won, lost)).toBe(ENVELOPE_SUSPENSE_MS)
    expect(won.plays.effects).toContainEqual({ clip: 'drum-roll', atMs: 0, forMs: ENVELOPE_SUSPENSE_MS })
    expect([heard(won).at(-1)[0], heard(lost).at(-1)[0]]).toEqual(['jackpot', 'consolation'])
  })
})

describe('stopping', () => {
  it.each([
    ['title', 'title', [], {}],
    ['title', 'card', [], { effects: 'drop' }],
    ['title', 'puzzle', [], { theme: 'fade', effects: 'drop' }],
    ['finale', 'puzzle', [], { theme: 'fade', effects: 'drop' }],
    ['title', 'interviews', [], { theme: 'fade', effects: 'drop' }],
    ['title', 'standings', [], { theme: 'fade', effects: 'drop' }],
    ['title', 'title', [{ kind: 'theme' }], { theme: 'cut', effects: 'fade' }],
    ['puzzle', 'puzzle', [], {}],
    ['puzzle', 'puzzle', [{ kind: 'spin' }], { effects: 'drop' }],
    ['puzzle', 'puzzle', [{ kind: 'reveal' }], { effects: 'drop' }],
    ['puzzle', 'puzzle', [{ kind: 'new-puzzle' }], { effects: 'fade' }],
  ])('from %s to %s with %j', (before, scene, cues, stops) => {
    expect(planFor(viewOf(scene), cues, viewOf(before)).stops).toEqual(stops)
  })

  it("drops what is waiting at a host's correction, but not at a clock's tick", () => {
    expect(planFor(withMoney(500), [], withMoney(0)).stops).toEqual({ effects: 'drop' })
    expect(planFor(viewOf('puzzle', { leftMs: 1 }), [], viewOf('puzzle', { leftMs: 2 })).stops).toEqual({})
  })

  it.each([
    ['puzzle', [{ kind: 'cut' }, bankrupt]],
    ['blank', [{ kind: 'theme' }, bankrupt]],
  ])('a %s scene with %j silences everything', (scene, cues) => {
    const plan = planFor(viewOf(scene), cues, PUZZLE)
    expect([plan.stops, heard(plan)]).toEqual([CUT_ALL, []])
  })
})
