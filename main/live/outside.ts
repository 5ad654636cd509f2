import type { BoardMessage } from '@shared/board-view'
import type { ConsoleChanges, ScreensView } from '@shared/console-view'
import type { ExportFormat } from '@shared/importing'
import type { GatewayOpener } from '../network/messages'
import type { ImportReader } from '../workshop/read-import'

export type PickKind = 'picture' | 'sound' | 'import'

/** Each is its own extension. */
export type FileKind = ExportFormat | 'pdf' | 'wheelhouse'

/** What the station needs from the machine that it runs on. */
export interface Outside {
  /** There are no windows, only pages. */
  standalone?: boolean
  showBoard(message: BoardMessage): void
  showConsole(changes: ConsoleChanges & { isWhole: boolean }): void
  screens(): ScreensView
  chooseDisplay(choice: ScreensView['choice']): void
  identifyDisplays(): void
  raise(window: 'board' | 'console'): void
  showHelpMenu(): void
  quit(): void
  /** These two resolve to a path, or to null if the host picks nothing. */
  pickFile(kind: PickKind): Promise<string | null>
  pickPlace(kind: FileKind, name: string): Promise<string | null>
  printPdf(html: string): Promise<Uint8Array>
  readImport: ImportReader
  openGateway: GatewayOpener
  copyText(text: string): void
  log?(text: string): void
}
