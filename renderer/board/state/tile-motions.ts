import type { BoardView, Cue, Tile } from '@shared/board-view'
import { isHurried, tileLightTimes, tileTurnTimes } from '@shared/tile-timing'
import { columnOf, rowOf } from '../../common/tiles/grid'
import type { TileMotion, TileMotions } from '../../common/tiles/motion'

const SWEEP_MS_PER_COLUMN = 56

export const tilesOf = ({ scene }: BoardView): Tile[] => ('tiles' in scene ? scene.tiles : [])

const sweptAt = (index: number) => (columnOf(index) + rowOf(index) / 3) * SWEEP_MS_PER_COLUMN

/** How the tiles move in one step. */
export function tileMotionsOf(cues: Cue[], view: BoardView, before: BoardView): TileMotions {
  const motions = new Map<number, TileMotion>()

  for (const cue of cues) {
    if (cue.kind === 'new-puzzle') {
      for (const { index } of tilesOf(view)) motions.set(index, { kind: 'enter', atMs: 150 + sweptAt(index) })
    } else if (cue.kind === 'tiles' && cue.cause === 'letter') {
      const hurried = isHurried(view.clock)
      const lights = tileLightTimes(cue.indexes.length, hurried)
      const turns = tileTurnTimes(cue.indexes.length, hurried)
      cue.indexes.forEach((index, order) => {
        motions.set(index, { kind: 'light-and-turn', lightAtMs: lights[order] ?? 0, atMs: turns[order] ?? 0 })
      })
    } else if (cue.kind === 'tiles') {
      for (const index of cue.indexes) motions.set(index, { kind: 'turn', atMs: 0 })
    } else if (cue.kind === 'solve' || cue.kind === 'reveal') {
      for (const { index, shown } of tilesOf(before)) {
        if (!shown) motions.set(index, { kind: 'turn', atMs: sweptAt(index) })
      }
    }
  }
  return motions
}
