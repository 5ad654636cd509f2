import { expect, test } from 'vitest'
import { chanceFor } from '../core/chance'
import { samplePool, POOL_SIZE } from './pool'

const supply = (count, suitsOf = () => ['round']) =>
  Array.from({ length: count }, (_, index) => ({ category: 'Thing', answer: `P${index}`, suits: suitsOf(index) }))
const answersOf = (puzzles) => puzzles.map(({ answer }) => answer)
const deal = (puzzles, played = []) => samplePool(puzzles, new Set(played), chanceFor(1))

test('a small supply is taken whole, played or not', () => {
  expect(deal(supply(9), ['P3'])).toEqual(supply(9))
})

test('a large one gives different unplayed puzzles from all over it, with the rare uses', () => {
  const puzzles = supply(20_000, (index) => (index % 2000 === 1 ? ['bonus'] : ['round']))
  const played = answersOf(puzzles.filter((_, index) => index % 2 === 0))
  const pool = deal(puzzles, played)
  const numbers = pool.map(({ answer }) => Number(answer.slice(1)))
  expect(new Set(numbers).size).toBe(POOL_SIZE)
  expect(numbers.filter((number) => number % 2 === 0)).toEqual([])
  expect(new Set(numbers.map((number) => Math.floor(number / 1000))).size).toBe(20)
  expect(pool.filter(({ suits }) => suits.includes('bonus'))).toHaveLength(10)
})

test('one that is nearly used up gives the rest, and then those played longest ago', () => {
  const puzzles = supply(1500)
  const played = answersOf(puzzles.slice(2).reverse())
  expect(answersOf(deal(puzzles, played))).toEqual(['P0', 'P1', ...played.slice(0, POOL_SIZE - 2)])
})
