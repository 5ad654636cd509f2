import type { BoardView } from '@shared/board-view'
import type { Refusal } from '@shared/commands'
import type { ConsoleCommand } from '@shared/console-commands'
import type { ConsoleView } from '@shared/console-view'
import type { Handout } from '@shared/network'
import type { Query } from '@shared/workshop-commands'
import type { BuzzerDesk } from '../live/buzzer-desk'
import type { LiveShow } from '../live/live-show'
import type { SettingsStore } from '../storage/settings'

/** All that the second screens may see of the station, and do to it. */
export interface StationLink {
  settings: SettingsStore
  buzzers: BuzzerDesk
  live(): LiveShow | null
  boardView(): BoardView
  /** The desk, for a screen that only the host can see. */
  hostView(board: BoardView, peeking: boolean): ConsoleView
  dispatch(command: ConsoleCommand, hand: (handout: Handout) => void): Refusal | null
  ask(query: Query): unknown
  /** Takes down the test card and the like, for a page that put them up and has gone. */
  letGo(): void
  pauseClocks(): void
  changed(): void
}
