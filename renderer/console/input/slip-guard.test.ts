import { expect, test } from 'vitest'
import { SlipGuard } from './slip-guard'

function guardAt() {
  const clock = { now: 0 }
  return { clock, guard: new SlipGuard(() => clock.now) }
}

test.each([
  ['Y', 'Y', 150, true],
  ['Esc', 'Esc', 399, true],
  ['E', 'E', 400, false],
  ['E', 'T', 10, false],
  ['Space', 'Space', 10, false],
  ['Ctrl+Z', 'Ctrl+Z', 10, false],
])('%s then %s after %i ms: doubled is %s', (first, second, gap, doubled) => {
  const { clock, guard } = guardAt()
  expect(guard.isDoubled(first)).toBe(false)
  clock.now += gap
  expect(guard.isDoubled(second)).toBe(doubled)
})

test('a second buzz can get the same verdict at once', () => {
  const { guard } = guardAt()
  guard.isDoubled('N')
  guard.buzzed()
  expect(guard.isDoubled('N')).toBe(false)
})

test('a key is too soon just after the prompt has changed', () => {
  const { clock, guard } = guardAt()
  expect(guard.isTooSoon()).toBe(false)
  guard.promptChanged()
  clock.now = 899
  expect(guard.isTooSoon()).toBe(true)
  clock.now = 900
  expect(guard.isTooSoon()).toBe(false)
})
