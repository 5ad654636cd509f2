import { SOUNDS } from '@shared/sound'
import { describe, expect, it } from 'vitest'
import { pegTimes } from '../wheel/spin'
import { bedFor } from './bed'
import { previewOf, ongoingFor } from './ongoing'
import { showing, SPIN, spinning, viewOf } from './testing/views'

describe('ongoing sound', () => {
  it.each([
    ['no clock', viewOf('puzzle')],
    ['a paused spin', spinning(2000, 'puzzle', false)],
    ['a paused toss-up', viewOf('puzzle', { name: 'tile', running: false })],
    ['a paused bonus clock', viewOf('puzzle', { name: 'bonus', running: false })],
    ['a turn clock', viewOf('puzzle', { name: 'turn' })],
    ["the Final Spin's clock", viewOf('puzzle', { name: 'final-solve' })],
    ['a break', viewOf('card', { name: 'break' })],
    ['a blank board', viewOf('blank', { name: 'bonus' })],
    ['a finale with its champion', showing({ kind: 'finale', standings: [], heldBack: 0 })],
    ['a spin with no wheel', viewOf('puzzle', { name: 'spin' })],
  ])('is silent with %s', (_, view) => {
    expect(ongoingFor(view)).toBeNull()
  })

  it.each([
    ['puzzle', 4000],
    ['puzzle', 1500],
    ['bonus-wheel', 4000],
  ] as const)('ticks on each peg still to come in a %s scene with %i ms left', (scene, leftMs) => {
    const pegs = pegTimes(SPIN.from, SPIN.to, SPIN.wedges, SPIN.ms).map((ms) => ms - (SPIN.ms - leftMs))
    const ticks = ongoingFor(spinning(leftMs, scene))?.plays.map(({ atMs }) => atMs)
    expect(ticks).toEqual(pegs.filter((ms) => ms >= 0))
  })

  it('ticks more heavily in the last 40% of a spin', () => {
    const plays = ongoingFor(spinning(SPIN.ms))?.plays ?? []
    const clipsWhere = (isLate: boolean) =>
      new Set(plays.filter(({ atMs }) => atMs >= 2400 === isLate).map(({ clip }) => clip))
    expect([clipsWhere(false), clipsWhere(true)]).toEqual([new Set(['tick']), new Set(['close-tick'])])
  })

  it('ticks alike whatever the wheel will stop on', () => {
    const view = spinning(SPIN.ms)
    const wheel = { wedges: Array(SPIN.wedges).fill({ kind: 'bankrupt' }), stop: SPIN.to, spinningFrom: SPIN.from }
    const doomed = { ...view, scene: { ...view.scene, wheel } }
    expect([ongoingFor(doomed), bedFor(doomed)]).toEqual([ongoingFor(view), bedFor(view)])
  })

  it('rolls the drum over a sealed envelope, alike whether it was won or lost', () => {
    const [won, lost] = [true, false].map((won) => ongoingFor(showing({ kind: 'sealed-envelope', seatId: 0, won })))
    expect(won?.plays).toMatchObject([{ clip: 'drum-roll', gain: 1 }])
    expect(lost).toEqual(won)
  })

  it('keeps one softer drum roll while places are held back', () => {
    const [three, one] = [3, 1].map((heldBack) => ongoingFor(showing({ kind: 'finale', standings: [], heldBack })))
    expect(three?.plays).toMatchObject([{ clip: 'drum-roll' }])
    expect(three?.plays[0].gain).toBeLessThan(0.6)
    expect(one).toEqual(three)
  })

  it('keeps one toss-up bed through every tile and the last call', () => {
    const first = ongoingFor(viewOf('puzzle', { name: 'tile', leftMs: 1000 }))
    expect(first?.plays).toEqual([{ clip: 'toss-up-bed', atMs: 0 }])
    expect(ongoingFor(viewOf('puzzle', { name: 'tile', leftMs: 300 }))).toEqual(first)
    expect(ongoingFor(viewOf('puzzle', { name: 'last-call' }))).toEqual(first)
  })

  it.each([
    [10_000, 10_000, 0, 5000],
    [30_000, 12_400, -17_600, 7400],
    [10_000, 2000, -8000, -3000],
  ])('joins a bonus clock of %i ms with %i left', (lengthMs, leftMs, bedAt, countdownAt) => {
    expect(ongoingFor(viewOf('puzzle', { name: 'bonus', lengthMs, leftMs }))?.plays).toEqual([
      { clip: 'bonus-clock', atMs: bedAt, keepsTime: true, forMs: lengthMs },
      { clip: 'countdown', atMs: countdownAt, keepsTime: true },
    ])
  })
})

describe('the test button', () => {
  it.each(SOUNDS)('plays %s promptly', (sound) => {
    const [first] = previewOf(sound)
    expect(first?.clip).toBe(sound)
    expect(first?.atMs).toBeLessThan(50)
  })

  it.each(['bed', 'toss-up-bed', 'bonus-clock'] as const)('ends %s by itself', (sound) => {
    expect(previewOf(sound)[0]?.forMs).toBe(5000)
  })
})
