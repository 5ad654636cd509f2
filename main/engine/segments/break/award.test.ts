import { expect, test } from 'vitest'
import { Game } from '../../testing/game'

const award = (script, prize) =>
  new Game('classic').play(script).send({ type: 'award-prize', seatId: 1, ...prize }).facts

test.each([
  [null, 500, 'Bo wins $500 at Word Drop!'],
  ['A jar of fudge', 0, 'Bo wins a prize at Word Drop: A jar of fudge!'],
  ['A jar of fudge', 5, 'Bo wins a prize at Word Drop: A jar of fudge, worth $5!'],
])('a prize of %s and %d in a break goes on the total', (name, value, line) => {
  expect(award('jump break-1', { name, value })).toMatchObject({
    totals: [0, value, 0],
    line,
    label: 'Award Bo a prize',
  })
})

test('no prize is awarded outside a break, to no one, or of nothing', () => {
  expect(award('round-1', { name: null, value: 5 }).refused).toBe('not-now')
  expect(award('jump break-1, remove Bo', { name: null, value: 5 }).refused).toBe('no-such-choice')
  expect(award('jump break-1', { name: null, value: 0 }).refused).toBe('nothing-changed')
})
