import type { BoardView, Cue, PuzzleScene } from '@shared/board-view'
import { DEFAULT_LOOK } from '@shared/look'
import type { BoardRoom } from '@shared/room'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { effectScope, nextTick, reactive, shallowRef } from 'vue'
import { useEffects } from './useEffects'

const STOP = { position: 0, third: 1 } as const
const LANDED_ON_BANKRUPT: Cue[] = [{ kind: 'landed' }, { kind: 'bankrupt', seatId: 1 }]
const HIT: Cue = { kind: 'tiles', indexes: [20], cause: 'letter' }

function viewOf(changes: Partial<PuzzleScene> = {}): BoardView {
  const scene: PuzzleScene = {
    kind: 'puzzle',
    mode: 'round',
    heading: 'Round 1',
    category: 'Thing',
    tiles: [{ index: 20, shown: true, character: 'T' }],
    letters: [],
    wedge: null,
    notice: null,
    bonusLetters: null,
    wheel: { wedges: [], stop: STOP, spinningFrom: null },
    outcome: null,
    ...changes,
  }
  return { look: DEFAULT_LOOK, scene, podiums: [], line: '', clock: null }
}

const SPINNING = viewOf({ wheel: { wedges: [], stop: STOP, spinningFrom: STOP } })
const HIDDEN = viewOf({ tiles: [{ index: 20, shown: false }] })

function open(view: BoardView, cues: Cue[] = []) {
  const message = shallowRef({ view, cues })
  const effects = effectScope().run(() =>
    useEffects(
      () => message.value.view,
      () => message.value.cues,
    ),
  )
  if (!effects) throw new Error('The scope did not run.')

  function send(next: BoardView, nextCues: Cue[] = []) {
    message.value = { view: next, cues: nextCues }
    return nextTick()
  }
  return { effects: reactive(effects), send }
}

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

it('ignores the cues that it opens with', () => {
  expect(open(viewOf(), LANDED_ON_BANKRUPT).effects.moment).toBeNull()
})

it('holds a stopped wheel, then shows what it landed on, then clears', async () => {
  const { effects, send } = open(SPINNING)
  await send(viewOf(), LANDED_ON_BANKRUPT)
  expect(effects).toMatchObject({ wheelHeld: true, moment: null })
  vi.advanceTimersToNextTimer()
  expect(effects).toMatchObject({ wheelHeld: false, moment: { kind: 'bankrupt' } })
  vi.advanceTimersToNextTimer()
  expect(effects.moment).toBeNull()
})

it('does not hold a wheel that it never spun', async () => {
  const { effects, send } = open(viewOf())
  await send(viewOf(), LANDED_ON_BANKRUPT)
  expect(effects).toMatchObject({ wheelHeld: false, moment: { kind: 'bankrupt' } })
})

it.each<Cue>([HIT, { kind: 'miss' }, { kind: 'cut' }])('ends the hold on $kind', async (cue) => {
  const { effects, send } = open(SPINNING)
  await send(viewOf(), [{ kind: 'landed' }])
  await send(viewOf(), [cue])
  expect(effects.wheelHeld).toBe(false)
})

it('leaves nothing under way after a cut', async () => {
  const { effects, send } = open(HIDDEN)
  await send(viewOf(), [HIT, { kind: 'express' }])
  await send(viewOf(), [{ kind: 'cut' }])
  expect([effects.tileMotions.size, effects.moment, vi.getTimerCount()]).toEqual([0, null, 0])
})

it('drops the turn of a tile that is hidden again', async () => {
  const { effects, send } = open(HIDDEN)
  await send(viewOf(), [HIT])
  expect(effects.tileMotions.get(20)?.kind).toBe('light-and-turn')
  await send(HIDDEN)
  expect(effects.tileMotions.size).toBe(0)
})

it('keeps the podiums as they were until a Mystery card has turned, or play moves on', async () => {
  const { effects, send } = open(viewOf())
  const flip: Cue = { kind: 'mystery-flip', seatId: 0, prize: null }
  await send({ ...viewOf(), line: 'The gamble fails.' }, [flip])
  expect(effects.podiumView.line).toBe('')
  vi.advanceTimersToNextTimer()
  expect(effects).toMatchObject({ podiumView: { line: 'The gamble fails.' }, moment: flip })

  await send({ ...viewOf(), line: 'Flipped again.' }, [flip])
  await send({ ...SPINNING, line: 'Spinning.' }, [{ kind: 'spin' }])
  expect(effects.podiumView.line).toBe('Spinning.')
})

const ROOM: BoardRoom = { guests: 9, lockedIn: null, result: null, cornerAddress: null, top: [], teams: [] }
const LEADER = { name: 'Ann', team: null, colour: null, points: 900, rank: 1 }
const withRoom = (view: BoardView, room: Partial<BoardRoom>): BoardView => ({ ...view, room: { ...ROOM, ...room } })

it('lets tiles and a moment run their course while guests lock in', async () => {
  const { effects, send } = open(HIDDEN)
  await send(viewOf(), [HIT, { kind: 'express' }])
  const motion = effects.tileMotions.get(20)
  vi.advanceTimersByTime(1800)
  await send(withRoom(viewOf(), { lockedIn: 1 }))
  expect(effects.tileMotions.get(20)).toBe(motion)
  expect(effects.moment).toEqual({ kind: 'express' })
  vi.advanceTimersByTime(100)
  expect(effects.moment).toBeNull()
})

it.each([
  ['everyone', 3, true],
  ['everyone', 0, false],
  ['round', 3, false],
] as const)('tells how the room did once the answer has turned: %s, %i right', async (mode, right, celebrating) => {
  const { effects, send } = open(viewOf({ mode }))
  const result = { right, first: right > 0 ? 'Ann' : null }
  await send(withRoom({ ...viewOf({ mode }), line: 'Paid.' }, { result }), [{ kind: 'reveal' }])
  expect(effects).toMatchObject({ roomResult: null, celebrating: false })
  expect(effects.podiumView.line).toBe(celebrating ? '' : 'Paid.')
  vi.advanceTimersByTime(1200)
  expect(effects).toMatchObject({ roomResult: result, celebrating, podiumView: { line: 'Paid.' } })
})

it('holds a draw’s wheel, then celebrates until the next draw', async () => {
  const drawOf = (winner: { name: string; team: null } | null): BoardView => ({
    ...viewOf(),
    scene: { kind: 'draw', wheel: { wedges: [], stop: STOP, spinningFrom: winner ? null : STOP }, winner },
  })
  const { effects, send } = open(drawOf(null))
  await send(drawOf(LEADER), [{ kind: 'drawn' }])
  expect(effects).toMatchObject({ wheelHeld: true, celebrating: false })
  vi.advanceTimersToNextTimer()
  expect(effects).toMatchObject({ wheelHeld: false, celebrating: true })
  await send(drawOf(null), [{ kind: 'spin' }])
  expect(effects.celebrating).toBe(false)
})

it.each(['standings', 'finale'] as const)('shares the %s with the room by turns, once a guest leads', async (kind) => {
  const leading = (...top: BoardRoom['top']) => withRoom({ ...viewOf(), scene: { kind, standings: [] } }, { top })
  const { effects, send } = open(leading())
  expect(vi.getTimerCount()).toBe(0)

  const turns = []
  for (let view = 0; view < 8; view++) {
    await send(leading(LEADER))
    vi.advanceTimersByTime(5000)
    turns.push(effects.isRoomsTurn)
  }
  expect(turns).toEqual([false, false, true, true, false, false, true, true])
  await send(viewOf())
  expect([effects.isRoomsTurn, vi.getTimerCount()]).toEqual([false, 0])
})
