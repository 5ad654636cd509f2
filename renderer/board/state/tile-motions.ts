import type { BoardView, Cue, Tile } from '@shared/board-view'
import { columnOf, rowOf } from '../../common/tiles/grid'
import type { TileMotion } from '../../common/tiles/motion'
import { isHurried, tileLightTimes, tileTurnTimes } from '@shared/tile-timing'

const SWEEP_MS_PER_COLUMN = 56

type Motions = ReadonlyMap<number, TileMotion>

const tilesOf = ({ scene }: BoardView): Tile[] => (scene.kind === 'puzzle' || scene.kind === 'solo' ? scene.tiles : [])
const sweptAt = (index: number) => (columnOf(index) + rowOf(index) / 3) * SWEEP_MS_PER_COLUMN

/** Adds the motions that the cues start, and drops any that no longer match the view. */
export function nextTileMotions(current: Motions, cues: Cue[], view: BoardView, before: BoardView): Motions {
  const tiles = tilesOf(view)
  const motions = new Map(current)

  for (const cue of cues) {
    if (cue.kind === 'new-puzzle') {
      motions.clear()
      for (const { index } of tiles) motions.set(index, { kind: 'enter', atMs: 150 + sweptAt(index) })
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
      motions.clear()
      for (const { index, shown } of tilesOf(before)) {
        if (!shown) motions.set(index, { kind: 'turn', atMs: sweptAt(index) })
      }
    }
  }

  const stillApplies = (index: number, motion: TileMotion) =>
    tiles.some((tile) => tile.index === index && (tile.shown || motion.kind === 'enter'))
  return new Map([...motions].filter(([index, motion]) => stillApplies(index, motion)))
}
