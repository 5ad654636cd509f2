import { expect, test } from 'vitest'
import { ChangeGuard, DoubleGuard } from './press-guards'

test.each([
  ['Y', 'Y', 150, true],
  ['Esc', 'Esc', 399, true],
  ['Space', 'Space', 120, true],
  ['E', 'E', 400, false],
  ['E', 'T', 10, false],
  ['Space', 'T', 10, false],
])('%s then %s after %i ms: doubled is %s', (first, second, gap, doubled) => {
  const guard = new DoubleGuard()
  expect(guard.isDoubled(first, 0)).toBe(false)
  expect(guard.isDoubled(second, gap)).toBe(doubled)
})

test('steady pressing gets through', () => {
  const guard = new DoubleGuard()
  expect([0, 250, 500, 750, 1000].map((at) => guard.isDoubled('Space', at))).toEqual([false, true, false, true, false])
})

test('a second buzz can get the same verdict at once', () => {
  const guard = new DoubleGuard()
  guard.isDoubled('N')
  guard.forget()
  expect(guard.isDoubled('N')).toBe(false)
})

test('a key is too soon just after the prompt has changed', () => {
  const guard = new ChangeGuard()
  expect(guard.isTooSoon()).toBe(false)
  guard.changed(0)
  expect([899, 900].map((at) => guard.isTooSoon(undefined, at))).toEqual([true, false])
})
