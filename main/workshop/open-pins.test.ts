import { expect, test } from 'vitest'
import { Workbench } from './testing/workbench'

const PINS = ['red kite', 'grey seal', 'our own']

function pinned(drawsFromSealed) {
  const bench = new Workbench()
  const open = bench.packWith('Open', 'grey seal')
  const sealed = bench.packWith('Sealed', 'red kite', 'grey seal')
  const planId = bench.planWith(drawsFromSealed ? [open, sealed] : [open], ({ rundown }) => {
    for (const [index, answer] of PINS.entries()) rundown[index + 1].pin = { category: 'Us', answer }
  })
  expect(bench.ask('open-pins', { planId })).toEqual(PINS)
  bench.do('change-pack', { packId: sealed, sealed: true })
  return bench.ask('open-pins', { planId })
}

test('a pin that only a sealed pack holds is hidden', () => {
  expect(pinned(false)).toEqual(['grey seal', 'our own'])
})

test('every pin is hidden in a show that draws from a sealed pack', () => {
  expect(pinned(true)).toEqual([])
})

test('a show that is gone has no pins', () => {
  expect(new Workbench().ask('open-pins', { planId: 'gone' })).toEqual([])
})
