import type { BoardView, Cue } from '@shared/board-view'
import type { Refusal } from '@shared/commands'
import type { Look } from '@shared/look'
import type { LiveShow } from '../live/live-show'
import type { DataFolder } from '../storage/data-folder'
import type { Stockroom } from '../workshop/stockroom'

export interface GameSurroundings {
  folder: DataFolder
  stock: Stockroom
  seed: number
  /** The show whose break this is. */
  live: LiveShow | null
  look(): Look
  changed(cues: Cue[]): void
  notify(text: string): void
}

/** A game beside the show, with its own state, clocks and files. */
export interface Game<Move, View> {
  play(move: Move): Refusal | null
  board(): Omit<BoardView, 'look'>
  view(): View
  /** The player can no longer see it: sleep, a crash, a pulled cable, a test card. */
  pause(): void
  close(): void
}
