import type { BoardView, Cue } from '@shared/board-view'
import type { Refusal } from '@shared/commands'
import type { Translator } from '@shared/messages'
import type { RunInput } from '../common/run-input'
import type { Catalog } from '../content/catalog/catalog'
import type { Show } from '../engine/core/state'
import type { LiveShow } from '../show/live-show'
import type { DataFolder } from '../storage/data-folder'

export type HostShow = Pick<LiveShow, 'show' | 'clock' | 'history' | 'stored' | 'command'>

export interface GameDeps {
  folder: DataFolder
  catalog: Catalog
  seed: number
  live: HostShow | null
  run: RunInput
  translator(): Translator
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

export interface GameKind<Move, View> {
  /** Why it cannot be opened during this show, or null if it can. */
  whyNotDuring(show: Show): string | null
  open(deps: GameDeps): Game<Move, View>
}
