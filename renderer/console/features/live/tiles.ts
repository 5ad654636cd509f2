import type { DeskPuzzle } from '@shared/desk-view'
import { BOARD_COLUMNS } from '@shared/vocabulary'

type Tile = DeskPuzzle['tiles'][number]

export function wordsOf(tiles: Tile[]): Tile[][] {
  const words: Tile[][] = []
  for (const tile of tiles) {
    const word = words.at(-1)
    if (word?.at(-1)?.index === tile.index - 1 && tile.index % BOARD_COLUMNS !== 0) word.push(tile)
    else words.push([tile])
  }
  return words
}

export const tileName = (index: number): string =>
  `Turn the tile in row ${Math.floor(index / BOARD_COLUMNS) + 1}, column ${(index % BOARD_COLUMNS) + 1}`
