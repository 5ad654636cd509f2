import type { BoardView } from '@shared/board-view'
import { DEFAULT_LOOK } from '@shared/look'
import type { ClockName } from '@shared/vocabulary'
import { expect, it } from 'vitest'
import { isPaused, publicClock } from './clocks'

function stopped(name: ClockName): BoardView {
  const clock = { name, lengthMs: 3000, leftMs: 1000, running: false }
  return { look: DEFAULT_LOOK, scene: { kind: 'title' }, podiums: [], line: '', clock }
}

it.each<[ClockName, boolean, boolean]>([
  ['spin', false, true],
  ['tile', false, true],
  ['last-call', true, true],
  ['break', true, true],
  ['turn', true, false],
  ['final-solve', true, false],
  ['bonus', true, false],
])('a stopped %s clock has a dial (%s) and a Paused sign (%s)', (name, hasDial, hasSign) => {
  expect([publicClock(stopped(name)) !== null, isPaused(stopped(name))]).toEqual([hasDial, hasSign])
})
