import type { Imported } from './read-import'

/** `outline` is the result with its long lists empty. They follow in pieces, so as not to stall the app. */
export type WorkerMessage =
  | { progress: number }
  | { problem: string }
  | { outline: Imported }
  | { list: number; items: unknown[] }
  | { done: true }

export function longListsOf(imported: Imported): unknown[][] {
  if (imported.kind === 'show') return imported.packs.map(({ pack }) => pack.puzzles)
  return imported.kind === 'puzzles' ? [imported.pack.puzzles, imported.problems] : []
}
