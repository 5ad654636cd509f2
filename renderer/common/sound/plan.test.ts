import type { Cue } from '@shared/board-view'
import { describe, expect, it } from 'vitest'
import { momentLength, WHEEL_HOLD_MS } from '../moment'
import { tileLightTimes } from '@shared/tile-timing'
import { planFor, type Plan } from './plan'
import { SCENES, spinning, viewOf } from './testing/views'

const heard = ({ plays }: Plan) => Object.values(plays).flatMap((lane) => lane.map((play) => [play.clip, play.atMs]))

const bankrupt = { kind: 'bankrupt', seatId: 0 } as const
const token = { kind: 'token', seatId: 0, token: 'wild', name: 'Wild' } as const
const landed = { kind: 'landed' } as const
const tiles = (count: number, cause: 'letter' | 'toss-up' | 'hand'): Cue => {
  return { kind: 'tiles', indexes: Array.from({ length: count }, (_, index) => index), cause }
}
const CUT_ALL = { theme: 'cut', tiles: 'cut', moments: 'cut', stings: 'cut' }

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
    [{ kind: 'solve', seatId: 0, amount: 1000 }, 'solve'],
    [{ kind: 'reveal' }, 'reveal'],
    [{ kind: 'drawn' }, 'jackpot'],
    [{ kind: 'envelope', won: true }, 'jackpot'],
    [{ kind: 'envelope', won: false }, 'consolation'],
  ])('%j plays %s at once', (cue, clip) => {
    expect(heard(planFor(viewOf('puzzle'), [cue], SCENES.puzzle))).toEqual([[clip, 0]])
  })

  it('greets the answer to Everyone plays as a solve, if any guest had it', () => {
    const view = { ...viewOf('puzzle'), scene: { ...SCENES.puzzle, mode: 'everyone' as const } }
    const room = { guests: 9, lockedIn: null, cornerAddress: null, top: [], teams: [] }
    const heardWith = (right: number) =>
      heard(planFor({ ...view, room: { ...room, result: { right, first: null } } }, [{ kind: 'reveal' }], view.scene))
    expect([heardWith(2), heardWith(0)]).toEqual([[['solve', 0]], [['reveal', 0]]])
  })

  it.each<[Cue[]]>([[[]], [[{ kind: 'spin' }]], [[landed]], [[tiles(0, 'hand')]]])('%j plays nothing', (cues) => {
    expect(heard(planFor(viewOf('puzzle'), cues, SCENES.puzzle))).toEqual([])
  })

  it.each([
    ['no clock', undefined, false],
    ['a paused clock', { running: false }, false],
    ['a running clock', { running: true }, true],
  ])('chimes as each tile lights, with %s', (_, clock, hurried) => {
    const plan = planFor(viewOf('puzzle', clock), [tiles(3, 'letter')], SCENES.puzzle)
    expect(heard(plan)).toEqual(tileLightTimes(3, hurried).map((ms) => ['tile', ms]))
  })
})

describe('moments sound with their graphics', () => {
  const spin = spinning(0).scene
  // prettier-ignore
  it.each([
    ['after the wheel has rested', spin, [landed, bankrupt], [['bankrupt', WHEEL_HOLD_MS]]],
    ['at once from a wheel in the room', SCENES.puzzle, [landed, bankrupt], [['bankrupt', 0]]],
    ['at once when a held letter follows the landing', spin, [landed, tiles(1, 'letter'), token], [['tile', 0], ['token', 0]]],
    ['one after another', SCENES.puzzle, [token, token], [['token', 0], ['token', momentLength(token)]]],
    ['as a Mystery card shows a prize', SCENES.puzzle, [{ kind: 'mystery-flip', seatId: 0, prize: 10_000 }], [['suspense', 0], ['token', 850]]],
    ['once as it shows a Bankrupt', SCENES.puzzle, [{ kind: 'mystery-flip', seatId: 0, prize: null }, bankrupt], [['suspense', 0], ['bankrupt', 850]]],
  ])('%s', (_, before, cues, expected) => {
    expect(heard(planFor(viewOf('puzzle'), cues, before))).toEqual(expected)
  })
})

describe('stopping', () => {
  it.each([
    ['title', 'title', [], {}],
    ['title', 'card', [], { tiles: 'drop', moments: 'drop' }],
    ['title', 'puzzle', [], { theme: 'fade', tiles: 'drop', moments: 'drop' }],
    ['finale', 'puzzle', [], { theme: 'fade', tiles: 'drop', moments: 'drop' }],
    ['title', 'interviews', [], { theme: 'fade', tiles: 'drop', moments: 'drop' }],
    ['title', 'title', [{ kind: 'theme' }], { theme: 'cut', stings: 'fade' }],
    ['puzzle', 'puzzle', [], {}],
    ['puzzle', 'puzzle', [{ kind: 'spin' }], { moments: 'drop' }],
    ['puzzle', 'puzzle', [{ kind: 'reveal' }], { tiles: 'drop', moments: 'drop' }],
    ['puzzle', 'puzzle', [{ kind: 'new-puzzle' }], { tiles: 'drop', moments: 'drop', stings: 'fade' }],
  ])('from %s to %s with %j', (before, scene, cues, stops) => {
    expect(planFor(viewOf(scene), cues, SCENES[before]).stops).toEqual(stops)
  })

  it.each([
    ['puzzle', [{ kind: 'cut' }, bankrupt]],
    ['blank', [bankrupt]],
  ])('a %s scene with %j silences everything', (scene, cues) => {
    expect(planFor(viewOf(scene), cues, SCENES.puzzle)).toEqual({ stops: CUT_ALL, plays: {} })
  })
})
