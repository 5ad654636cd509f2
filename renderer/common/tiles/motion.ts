/** How a tile animates to its final state. Delays count from the cue. */
export type TileMotion =
  | { kind: 'enter'; atMs: number }
  | { kind: 'turn'; atMs: number }
  | { kind: 'light-and-turn'; lightAtMs: number; atMs: number }

/** By each tile's index. */
export type TileMotions = ReadonlyMap<number, TileMotion>
