import type { BoardView, Cue, PuzzleScene } from '@shared/board-view'
import { DEFAULT_LOOK } from '@shared/look'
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
