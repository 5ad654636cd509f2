import { expect, onTestFinished, test, vi } from 'vitest'
import { buttonForKey, buttonsHeldOn } from './buttons'
import { FIRST_REPEAT_MS, REPEAT_MS, Repeater } from './repeater'
import { Swipe } from './swipe'

test('a held direction repeats after a pause, until it is let go or play stops; a drop never does', () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const presses = []
  let isPlaying = true
  const repeater = new Repeater(
    (button) => presses.push(button),
    () => isPlaying,
  )
  const after = (ms) => vi.advanceTimersByTime(ms) && presses.splice(0).join(' ')

  repeater.down('left')
  expect([after(FIRST_REPEAT_MS - 1), after(1 + REPEAT_MS)]).toEqual(['left', 'left left'])
  repeater.down('right')
  repeater.up('left')
  expect(after(FIRST_REPEAT_MS)).toBe('right right')
  repeater.up('right')
  repeater.down('drop')
  expect(after(1000)).toBe('drop')
  repeater.down('down')
  isPlaying = false
  expect(after(1000)).toBe('down')
})

test.each([
  ['KeyA', 'q', 'left'],
  ['KeyS', 'ы', 'down'],
  ['KeyR', 'p', 'pause'],
  ['Digit1', '1', undefined],
])('the key at %s, which types %s, is %s', (code, key, button) => {
  expect(buttonForKey({ code, key })).toBe(button)
})

test.each([
  ['Pad', [14, 0], [0, 0], ['drop', 'left']],
  ['Pad', [], [0.3, -0.3], []],
  ['Pad', [], [0.8, 0.6], ['right']],
  ['Pad', [9], [0, 1], ['pause', 'down']],
  ['Buzz (Vendor: 054c Product: 1000)', [0], [-1, -1], []],
])('%s with buttons %j and its stick at %j holds %j', (id, pressed, axes, held) => {
  const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: pressed.includes(index) }))
  expect([...buttonsHeldOn([null, { id, buttons, axes }])]).toEqual(held)
})

test.each([
  ['a wobble is a tap', [[5, 5]], '', true],
  ['sideways, a column to a cell', [[-110, 8]], 'left left', false],
  [
    'there and back',
    [
      [50, 0],
      [0, 0],
    ],
    'right left',
    false,
  ],
  [
    'sideways never drops',
    [
      [50, 0],
      [50, 200],
    ],
    'right',
    false,
  ],
  [
    'down never strays',
    [
      [0, 30],
      [60, 200],
    ],
    'drop',
    false,
  ],
  ['up is nothing', [[0, -200]], '', false],
])('a swipe: %s', (_name, path, buttons, isTap) => {
  const swipe = new Swipe({ x: 0, y: 0 }, 50)
  const points = path.map(([x, y]) => ({ x, y }))
  const pressed = [...points.flatMap((point) => swipe.moveTo(point)), ...swipe.endAt(points.at(-1))]
  expect([pressed.join(' '), swipe.isTap]).toEqual([buttons, isTap])
})
