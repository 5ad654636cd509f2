import type { BoardMessage } from '@shared/board-view'
import type { ConsoleMessage, ScreensView } from '@shared/console-view'

/** What the station needs from the machine that it runs on. */
export interface Outside {
  showBoard(message: BoardMessage): void
  showConsole(message: ConsoleMessage): void
  screens(): ScreensView
  chooseDisplay(choice: ScreensView['choice']): void
  identifyDisplays(): void
  raise(window: 'board' | 'console'): void
  quit(): void
  /** Resolves to null if the host picks nothing. */
  pickFile(kind: 'picture' | 'sound'): Promise<string | null>
  copyText(text: string): void
}
