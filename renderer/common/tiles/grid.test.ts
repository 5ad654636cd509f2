import type { Tile } from '@shared/board-view'
import { expect, it } from 'vitest'
import { CELLS, spell } from './grid'

function word(start: number, text: string): Tile[] {
  return [...text].map((character, step) =>
    character === '_' ? { index: start + step, shown: false } : { index: start + step, shown: true, character },
  )
}

it('steps the corners of a 52-tile board', () => {
  expect(CELLS).toHaveLength(52)
  expect(CELLS.filter((index) => [0, 13, 42, 55].includes(index))).toEqual([])
})

it('spells words with a space between them', () => {
  expect(spell([...word(15, 'H_LL_'), ...word(21, 'W_RLD')])).toBe('H_LL_ W_RLD')
})

it('parts a full row from the next', () => {
  expect(spell([...word(14, 'CONGRATULATION'), ...word(28, '__')])).toBe('CONGRATULATION __')
})
