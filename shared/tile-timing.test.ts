import { expect, it } from 'vitest'
import { isHurried, tileLightTimes, tileTurnTimes, TURN_MS } from './tile-timing'

const COUNTS = [1, 2, 3, 8, 52]

it.each(COUNTS)('lights %i tiles one by one before any turns', (count) => {
  for (const hurried of [false, true]) {
    const lights = tileLightTimes(count, hurried)
    expect(new Set(lights).size).toBe(count)
    expect(lights[0]).toBe(0)
    expect(Math.min(...tileTurnTimes(count, hurried))).toBeGreaterThan(Math.max(...lights))
  }
})

it.each(COUNTS)('turns %i hurried tiles within 600 ms', (count) => {
  expect(Math.max(...tileTurnTimes(count, true)) + TURN_MS).toBeLessThanOrEqual(600)
})

it('has nothing to time for no tiles', () => {
  expect(tileLightTimes(0, false)).toEqual([])
})

it.each([
  [{ name: 'final-solve', running: true }, true],
  [{ name: 'final-solve', running: false }, false],
  [{ name: 'turn', running: true }, false],
  [null, false],
])('under the clock %j, hurrying is %s', (clock, hurried) => {
  expect(isHurried(clock)).toBe(hurried)
})
