import type { Standing } from '@shared/board-view'
import { expect, test } from 'vitest'
import { rostrumOf } from './rostrum'

/** The ids on the steps for second, first and third place, and then those listed beneath. */
function placed(ranks: number[], heldBack = 0): number[][] {
  const standings = ranks.map((rank, id): Standing => ({ id, rank, name: `Seat ${id}`, place: id, total: 0 }))
  const { steps, others } = rostrumOf(standings, heldBack)
  return [...steps.map(({ seats }) => seats), others].map((seats) => seats.map(({ id }) => id))
}

test('a rank that is held back is neither on a step nor listed', () => {
  expect(placed([1, 2, 3, 4], 3)).toEqual([[], [], [], [3]])
  expect(placed([1, 2, 3, 4], 1)).toEqual([[1], [], [2], [3]])
  expect(placed([1, 2, 3, 4])).toEqual([[1], [0], [2], [3]])
})

test('equals share a step, and are listed too when it cannot hold their names', () => {
  expect(placed([1, 1, 3])).toEqual([[], [0, 1], [2], []])
  expect(placed([1, 2, 2, 2, 2])).toEqual([[1, 2, 3, 4], [0], [], [1, 2, 3, 4]])
})
