import { expect, test } from 'vitest'
import { Grid } from './grid'
import { Vector } from './vector'

const at = (x, y) => new Vector(x, y)

test.each([
  [at(3, -4), [4, -2]],
  [{ x: 3 }, [4, 2]],
  [{ y: 3 }, [1, 5]],
  [{ x: -1, y: -2 }, [0, 0]],
])('(1, 2) plus %j is a new vector', (move, sum) => {
  const start = at(1, 2)
  expect([start.plus(move).toTuple(), start.toTuple()]).toEqual([sum, [1, 2]])
})

test.each([
  [0, 0, true],
  [1, 2, true],
  [2, 0, false],
  [3, 0, false],
  [0, 3, false],
  [0, 4, false],
  [-1, 1, false],
  [0.5, 0, false],
])('(%d, %d) is on a grid of two by three: %s', (x, y, isOn) => {
  expect(Grid.of(2, 3).inBounds(at(x, y))).toBe(isOn)
})

test('places and things come in reading order', () => {
  const grid = Grid.of(2, 2).put(at(0, 1), 'c').put(at(1, 0), 'a').put(at(1, 0), 'b')
  expect(grid.places()).toEqual([at(0, 0), at(1, 0), at(0, 1), at(1, 1)])
  expect(grid.entries().map(([place, thing]) => `${place.toTuple()} ${thing}`)).toEqual(['1,0 a', '1,0 b', '0,1 c'])
})

test('things stack, and a change leaves the old grid as it was', () => {
  const place = at(1, 1)
  const grid = Grid.of(2, 2, [[place, 'water']])
  const stacked = grid.put(place, 'letter')
  const tops = [stacked, stacked.take(place), stacked.take(place).take(place), grid].map((each) => each.topAt(place))
  expect(tops).toEqual(['letter', 'water', undefined, 'water'])
})

test('nothing lies off the grid, and a row does not run on into the next', () => {
  const grid = Grid.of(2, 2, [[at(0, 1), 'a']])
  expect(grid.topAt(at(2, 0))).toBeUndefined()
  expect(() => grid.put(at(2, 0), 'b')).toThrow('(2, 0) is off the grid.')
})
