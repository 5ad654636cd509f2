import { expect, test } from 'vitest'
import { dealEvenly, namesIn, regrouped } from './member-list'

test.each([
  ['Ann', ['Ann']],
  [' Ann Lee ,Bo;  Cy, ', ['Ann Lee', 'Bo', 'Cy']],
  ['Ann\r\n\r\nBo\r\n', ['Ann', 'Bo']],
  ['Ann\tBo\tCy\n', ['Ann', 'Bo', 'Cy']],
  ['Ann\tLee\nBo\tDiddley', ['Ann Lee', 'Bo Diddley']],
  ['1. Ann\n2) Bo\n- Cy\n• Di\n50 Cent', ['Ann', 'Bo', 'Cy', 'Di', '50 Cent']],
  [' \n,', []],
])('the names in %j', (text, names) => {
  expect(namesIn(text)).toEqual(names)
})

test('a deal follows its lots, differs by one at most, and parts namesakes', () => {
  const lots = [0.9, 0.2, 0.5, 0.4, 0.1]
  expect(dealEvenly(['Ann', 'Bo', 'Cy', 'ann', 'Di'], 2, () => lots.shift())).toEqual([
    ['Di', 'Ann', 'Cy'],
    ['Bo', 'ann'],
  ])
})

test('120 names make ten tables of twelve, with nobody lost', () => {
  const names = Array.from({ length: 120 }, (_, index) => `Guest ${index}`)
  const tables = dealEvenly(names, 10, Math.random)
  expect(tables.map(({ length }) => length)).toEqual(Array(10).fill(12))
  expect(tables.flat().sort()).toEqual(names.toSorted())
})

test('more teams start empty, and with fewer the others take in whoever is left over', () => {
  const lists = [['Ann', 'Bo'], ['Cy'], ['Di', 'Ed', 'Flo']]
  expect(regrouped(lists, 4)).toEqual([...lists, []])
  expect(regrouped(lists, 2)).toEqual([
    ['Ann', 'Bo', 'Ed'],
    ['Cy', 'Di', 'Flo'],
  ])
})
