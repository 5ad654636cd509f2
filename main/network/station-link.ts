import type { BoardView } from '@shared/board-view'
import type { Refusal } from '@shared/commands'
import type { ConsoleCommand, Releasable } from '@shared/console-commands'
import type { ConsoleView } from '@shared/console-view'
import type { Query } from '@shared/workshop-commands'
import type { BuzzerDesk } from '../live/buzzer-desk'
import type { LiveShow } from '../live/live-show'
import type { PageId, Sender } from '../live/sender'
import type { SettingsStore } from '../storage/settings'

/** All that the second screens may see of the station, and do to it. */
export interface StationLink {
  settings: SettingsStore
  buzzers: BuzzerDesk
  live(): LiveShow | null
  boardView(): BoardView
  /** The desk, for a screen that only the host can see. */
  hostView(board: BoardView, peeking: boolean): ConsoleView
  dispatch(command: ConsoleCommand, sender: Sender): Refusal | null
  ask(query: Query): unknown
  /** Ends what a page began, such as the test card, once that page has gone. */
  release(page: PageId, what?: Releasable[]): void
  pauseClocks(): void
  changed(): void
}
