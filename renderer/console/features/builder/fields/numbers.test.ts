import { expect, test } from 'vitest'
import { nudged, readNumber } from './numbers'

test('an amount reads the same however it is grouped', () => {
  expect(['1500', '1,500', '1.500', '1 500', ' $1,500 ', '1500€'].map(readNumber)).toEqual(Array(6).fill(1500))
})

test('what is not a whole amount is never taken for one', () => {
  expect(['', 'lots', '1,5', '1e3', '2.5', '-5'].map(readNumber)).toEqual([NaN, NaN, NaN, NaN, 2.5, -5])
})

test('a step suits the number, and a step back undoes it', () => {
  const numbers = [0, 3, 99, 100, 950, 9950, 10_000]
  const raised = numbers.map((each) => nudged(each, 1))
  expect(raised).toEqual([1, 4, 100, 150, 1000, 10_000, 11_000])
  expect(raised.map((each) => nudged(each, -1))).toEqual(numbers)
})
