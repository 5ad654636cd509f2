import { WATER_ROWS, type WellShape } from '@shared/word-drop'
import { Grid } from '../../grid/grid'
import { Vector } from '../../grid/vector'

/** The id lets a window follow a letter as it falls. */
export interface Letter {
  id: number
  letter: string
}

export type Well = Grid<Letter>

export const emptyWell = ({ width, height }: WellShape): Well => Grid.of(width, height)

export const entranceOf = ({ width }: WellShape): Vector => new Vector(Math.floor(width / 2), 0)

/** The row of a column's lowest letter. The first floats on water, and each one more pushes it down a row. */
function footRow({ height, water }: WellShape, load: number): number {
  return Math.min(height - 1, height - 1 - (water ? WATER_ROWS : 0) + Math.max(0, load - 1))
}

/** Closes every gap, and floats each column at the height for its length. */
export function settled(well: Well, shape: WellShape): Well {
  const columns = Array.from({ length: shape.width }, (): Letter[] => [])
  for (const [{ x }, letter] of well.entries()) columns[x]?.unshift(letter)
  return Grid.of(
    shape.width,
    shape.height,
    columns.flatMap((letters, x) =>
      letters.map((letter, level) => [new Vector(x, footRow(shape, letters.length) - level), letter] as const),
    ),
  )
}

/** Whether a falling letter can be here. It never goes under water by itself. */
export function isOpen(well: Well, shape: WellShape, place: Vector): boolean {
  return well.inBounds(place) && !well.topAt(place) && place.y <= footRow(shape, 0)
}

export function landingPlace(well: Well, shape: WellShape, from: Vector): Vector {
  const below = from.plus({ y: 1 })
  return isOpen(well, shape, below) ? landingPlace(well, shape, below) : from
}
