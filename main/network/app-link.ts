import type { BoardView } from '@shared/board-view'
import type { Refusal } from '@shared/commands'
import type { ConsoleCommand, Releasable } from '@shared/console-commands'
import type { ConsoleView } from '@shared/console-view'
import type { Translator } from '@shared/messages'
import type { SoundView } from '@shared/sound'
import type { Query } from '@shared/workshop-commands'
import type { PageId, Sender } from '../common/sender'
import type { Room } from '../room/room'
import type { SettingsStore } from '../settings/settings'
import type { BuzzerInput } from '../show/buzzer-input'
import type { LiveShow } from '../show/live-show'

/** What decides how much a console in a browser is shown. */
export interface HostPage {
  peeking: boolean
  /** The room sees it too. */
  oneScreen: boolean
}

/** All that the second screens may see of the app, and do to it. */
export interface AppLink {
  settings: Pick<SettingsStore, 'current'>
  buzzers: Pick<BuzzerInput, 'check' | 'pressWould'>
  live(): Pick<LiveShow, 'show' | 'clock' | 'history' | 'stored' | 'command' | 'isHidden'> | null
  room: Room
  translator(): Translator
  boardView(): BoardView
  soundView(): SoundView
  /** The console's view, for a screen that only the host can see. */
  hostView(board: BoardView, page: HostPage): ConsoleView
  dispatch(command: ConsoleCommand, sender: Sender): Refusal | null
  ask(query: Query): unknown
  /** Ends what a page began, such as the test card, once that page has gone. */
  release(page: PageId, what?: Releasable[]): void
  pauseClocks(): void
  changed(): void
}
