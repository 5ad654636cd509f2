import type { BoardMessage } from '@shared/board-view'
import type { ConsoleChanges, ScreensView } from '@shared/console-view'
import type { FileAccess } from '../content/file-access'
import type { GatewayOpener } from '../network/messages'

/** What the app needs from whatever runs it: the desktop, the server or a test. */
export interface Platform extends FileAccess {
  /** There are no windows, only pages. */
  standalone?: boolean
  /** The system's languages, best first, such as `es-MX`. */
  locales?: readonly string[]
  showBoard(message: BoardMessage): void
  showConsole(changes: ConsoleChanges & { isWhole: boolean }): void
  screens(): ScreensView
  chooseDisplay(choice: ScreensView['choice']): void
  identifyDisplays(): void
  raise(window: 'board' | 'console'): void
  showHelpMenu(): void
  quit(): void
  openGateway: GatewayOpener
  copyText(text: string): void
  log?(text: string): void
}
