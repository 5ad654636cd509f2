import { expect, it } from 'vitest'
import { wallSlots } from './wall-slots'

it('fills the wall in order of arrival', () => {
  expect(wallSlots(['Ann', 'Bo'], 2, 3)).toEqual(['Ann', 'Bo', null])
})

it('changes one slot for a newcomer, even once the earliest names are no longer sent', () => {
  expect(wallSlots(['Ann', 'Bo', 'Cy', 'Di'], 1000, 3)).toEqual(['Di', 'Bo', 'Cy'])
  expect(wallSlots(['Bo', 'Cy', 'Di', 'Ed'], 1001, 3)).toEqual(['Di', 'Ed', 'Cy'])
})
