import { expect, test } from 'vitest'
import { Vector } from '../grid/vector'
import { Stage } from './stage'

const stage = new Stage([
  { stage: [null, 4, 0], bench: [1] },
  { stage: [7, null, 5], bench: [] },
])
const spell = (members) => members.map(([place, id]) => [...place.toTuple(), id])

test.each([
  [0, 0, true],
  [1, 2, true],
  [2, 0, false],
  [3, 0, false],
  [0, 3, false],
  [0, 4, false],
  [0, -1, false],
])('(%i, %i) is in bounds: %s', (x, y, expected) => {
  expect(stage.grid.inBounds(new Vector(x, y))).toBe(expected)
})

test('the member at each of the six places', () => {
  expect(stage.grid.places().map((place) => stage.memberAt(place))).toEqual([undefined, 7, 4, undefined, 0, 5])
})

// prettier-ignore
test('the members of one team or of both, by place', () => {
  expect(spell(stage.members(0))).toEqual([[0, 1, 4], [0, 2, 0]])
  expect(spell(stage.members(1))).toEqual([[1, 0, 7], [1, 2, 5]])
  expect(spell(stage.members())).toEqual([[1, 0, 7], [0, 1, 4], [0, 2, 0], [1, 2, 5]])
})

test('the top occupied place is up, and nobody on the bench has a place', () => {
  expect([stage.up(0), stage.up(1), stage.placeOf(1)]).toEqual([4, 7, undefined])
})
