import { expect, test } from 'vitest'
import { readingOf } from './reading'

// _T _, with the T turned.
const tiles = [
  { index: 15, shown: false },
  { index: 16, shown: true, character: 'T' },
  { index: 18, shown: false },
]

test.each([
  [null, ''],
  [[null, null], 'Tile 1 of 2 is next.'],
  [['A', null], 'A, tile 1 of 2.'],
  [['A', 'A'], 'A, tile 2 of 2. It reads AT A.'],
])('%j is read out as "%s"', (letters, reading) => {
  const pencilled = letters?.map((letter, place) => ({ index: [15, 18][place], letter })) ?? null
  expect(readingOf({ tiles, round: { pencilled } })).toBe(reading)
})
