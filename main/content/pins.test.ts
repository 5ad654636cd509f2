import { expect, test } from 'vitest'
import { TestEditor } from './testing/test-editor'

const pin = (answer) => ({ category: 'Thing', answer })

test('a typo that is mended in the library is mended where it is pinned, and stays played', () => {
  const bench = new TestEditor()
  const packId = bench.packWith('Ours', 'red kyte')
  const planId = bench.planWith([packId], ({ rundown }) => (rundown[2].pin = pin('red kyte')))
  bench.do('mark-played', { selection: { packIds: [packId] }, played: true })
  const { text } = bench.do('put-puzzle', { packId, puzzle: pin('red kite'), replacing: 'RED KYTE' })
  expect(text).toBe('Changed, here and in 1 show where it is pinned.')
  expect([bench.ask('open-pins', { planId }), bench.pack(packId).played]).toEqual([['RED KITE'], 1])
  bench.do('undo-edit')
  expect([bench.ask('open-pins', { planId }), bench.pack(packId).played]).toEqual([['red kyte'], 1])
})

test.each([
  ['a correction', [{ type: 'correct-seat', seatId: 1, total: 900 }]],
  ['a removal', [{ type: 'remove-seat', seatId: 0 }]],
  ['a removal after the spin', ['skip-bonus-spin', { type: 'remove-seat', seatId: 0 }]],
  [
    'a tie and its winner',
    [
      { type: 'correct-seat', seatId: 1, total: 500 },
      { type: 'name-winner', seatId: 1 },
    ],
  ],
])('the pinned bonus puzzle stays when %s changes the finalist', (_how, steps) => {
  const bench = new TestEditor()
  const plan = bench.planWith(undefined, ({ rundown }) => (rundown[3].pin = pin('grey seal')))
  bench.goLive({ plan }, ['Ann', 'Bo', 'Cy'])
  bench.play(...[500, 100].map((total, seatId) => ({ type: 'correct-seat', seatId, total })))
  bench.play({ type: 'jump', segment: 3 }, ...steps)
  expect([bench.heading, bench.answer]).toEqual(['Bo plays the bonus round', 'GREY SEAL'])
})
