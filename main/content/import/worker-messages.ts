import type { Imported } from './read-import'

/** The result comes with its long lists empty, and they follow in pieces: to unpack them whole would stall the app. */
export type WorkerMessage =
  | { progress: number }
  | { problem: string }
  | { hollow: Imported }
  | { list: number; items: unknown[] }
  | { done: true }

export function longListsOf(imported: Imported): unknown[][] {
  if (imported.kind === 'show') return imported.packs.map(({ pack }) => pack.puzzles)
  return imported.kind === 'puzzles' ? [imported.pack.puzzles, imported.problems] : []
}
