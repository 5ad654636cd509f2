import type { BoardView } from '@shared/board-view'
import { DEFAULT_LOOK } from '@shared/look'
import { expect, it } from 'vitest'
import { steadyView } from './steady-view'

const BEFORE: BoardView = {
  look: DEFAULT_LOOK,
  scene: { kind: 'title' },
  podiums: [],
  line: '',
  clock: { name: 'turn', lengthMs: 10_000, leftMs: 10_000, running: true },
}

it('keeps the parts that are the same, but not a clock, which may have started again', () => {
  const arrived: BoardView = { ...structuredClone(BEFORE), scene: { kind: 'leaderboard' }, line: 'New.' }
  const view = steadyView(arrived, BEFORE)
  expect(view).toEqual(arrived)
  expect(view.podiums).toBe(BEFORE.podiums)
  expect(view.clock).toBe(arrived.clock)
})
