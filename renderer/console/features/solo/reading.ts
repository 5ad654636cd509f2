import type { SoloScene } from '@shared/solo'
import { spell } from '../../../common/tiles/grid'

/** The solution so far, for a screen reader: the last letter and its tile, and the whole phrase once it is full. */
export function readingOf({ round, tiles }: Pick<SoloScene, 'round' | 'tiles'>): string {
  const pencilled = round?.pencilled ?? []
  if (pencilled.length === 0) return ''
  const typed = pencilled.flatMap(({ letter }) => letter ?? [])
  if (typed.length === 0) return `Tile 1 of ${pencilled.length} is next.`
  const last = `${typed.at(-1)}, tile ${typed.length} of ${pencilled.length}.`
  if (typed.length < pencilled.length) return last
  const filled = tiles.map((tile) => {
    const character = pencilled.find(({ index }) => index === tile.index)?.letter
    return character ? { index: tile.index, shown: true as const, character } : tile
  })
  return `${last} It reads ${spell(filled)}.`
}
