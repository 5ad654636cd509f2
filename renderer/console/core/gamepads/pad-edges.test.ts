import { expect, test } from 'vitest'
import { PadEdges } from './pad-edges'

const pad = (id, states) => ({ id, buttons: [...states].map((state) => ({ pressed: state === 'x' })) })

test('a button is reported when it goes down, and not while it is held', () => {
  const edges = new PadEdges()
  const presses = ['..', 'x.', 'xx', 'xx', '.x', 'xx'].map((states) =>
    edges.poll([pad('A', states)]).map(({ button }) => button),
  )
  expect(presses).toEqual([[], [0], [1], [], [], [0]])
})

test('twin encoders are told apart, whatever else is plugged in', () => {
  expect(new PadEdges().poll([null, pad('A', 'x'), pad('B', '.'), pad('A', 'x')])).toEqual([
    { pad: 'A #1', button: 0 },
    { pad: 'A #2', button: 0 },
  ])
})
