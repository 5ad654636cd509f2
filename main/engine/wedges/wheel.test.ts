import { expect, test } from 'vitest'
import { LIBRARY, setupOf } from '../testing/built-in'
import { Game } from '../testing/game'

const ROUND_1 =
  '2500, Wild, 900, 700, 600, 650, Gift, 700, Million, 600, 550, 500, 600, Bankrupt, 650, Free Play, 700, ' +
  'Lose a Turn, 800, Prize, 650, 500, 900, Bankrupt'

const ROUND_2 = { 1: '3500', 5: 'Mystery', 17: 'Mystery', 12: '½ Car', 22: '½ Car' }
const ROUND_3 = { 1: '3500', 4: 'Express', 12: '½ Car', 22: '½ Car', 20: '500' }
const ROUND_4 = { 1: '5000', 2: '500', 7: '500', 9: '500', 20: '500' }
const NO_SPECIALS = { 2: '500', 7: '500', 9: '500', 16: '500', 20: '500' }

test.each([
  ['tv', 1, {}],
  ['tv', 2, ROUND_2],
  ['tv', 3, ROUND_3],
  ['tv', 4, ROUND_4],
  ['classic', 1, {}],
  ['classic', 2, ROUND_2],
  ['classic', 3, { ...ROUND_3, 4: '700' }],
  ['classic', 4, ROUND_4],
  ['simple', 1, NO_SPECIALS],
  ['simple', 2, { ...NO_SPECIALS, 1: '3500', 5: '600', 17: '700', 12: '500', 22: '500' }],
  ['simple', 3, { ...NO_SPECIALS, 1: '3500', 4: '700', 12: '500', 22: '500' }],
  ['simple', 4, { ...NO_SPECIALS, 1: '5000' }],
])('the %s wheel of round %i', (preset, round, differences) => {
  const { wheel } = new Game(preset).play(`round-${round}`).facts
  expect(wheel).toHaveLength(24)
  expect(wheel.map((name) => name.replace(/[$,]/g, ''))).toEqual(
    ROUND_1.split(', ').map((name, at) => differences[at + 1] ?? name),
  )
})

test.each(LIBRARY.presets)('the 24 envelopes of $id', ({ id }) => {
  const { envelopes } = setupOf(id, ['Ann', 'Bo'], 1)
  const cash = envelopes.filter(({ name }) => name === null).map(({ value }) => value)
  const cars = envelopes.flatMap(({ name }) => name ?? [])
  expect(cash.sort((a, b) => a - b)).toEqual([...Array(12).fill(25000), 30000, 35000, 40000, 45000, 50000, 100000])
  expect([...new Set(cars)].map((car) => cars.filter((each) => each === car).length)).toEqual([3, 3])
})
