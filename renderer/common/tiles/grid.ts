import type { Tile } from '@shared/board-view'
import { BOARD_COLUMNS, ROW_LENGTHS } from '@shared/vocabulary'

export const rowOf = (index: number) => Math.floor(index / BOARD_COLUMNS)
export const columnOf = (index: number) => index % BOARD_COLUMNS

/** The index of every tile on the board. Short rows are centred. */
export const CELLS = ROW_LENGTHS.flatMap((length, row) =>
  Array.from({ length }, (_, step) => row * BOARD_COLUMNS + (BOARD_COLUMNS - length) / 2 + step),
)

/** The puzzle as the room sees it, such as `H_LL_ W_RLD`. */
export function spell(tiles: Tile[]): string {
  const used = new Set(tiles.map((tile) => tile.index))
  return tiles
    .toSorted((a, b) => a.index - b.index)
    .map((tile) => {
      const startsWord = columnOf(tile.index) === 0 || !used.has(tile.index - 1)
      return (startsWord ? ' ' : '') + (tile.shown ? tile.character : '_')
    })
    .join('')
    .trim()
}
