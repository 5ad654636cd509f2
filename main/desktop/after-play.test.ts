import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { afterPlay } from './after-play'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

/** Each state lasts that many seconds. */
function timesRun(...states) {
  const action = vi.fn()
  const tell = afterPlay(action)
  for (const [isPlaying, seconds] of states) {
    tell(isPlaying)
    vi.advanceTimersByTime(seconds * 1000)
  }
  return action.mock.calls.length
}

test('runs once after a show, however the home screen changes meanwhile', () => {
  expect(timesRun([true, 60], [false, 4], [false, 4])).toBe(1)
  expect(timesRun([true, 60], [false, 60], [false, 60])).toBe(1)
})

test('never runs before a show, or during one that follows at once', () => {
  expect(timesRun([false, 60], [true, 60])).toBe(0)
  expect(timesRun([true, 60], [false, 3], [true, 60])).toBe(0)
})
