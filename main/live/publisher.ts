import type { BoardView, Cue } from '@shared/board-view'
import type { ConsoleView } from '@shared/console-view'
import type { Outside } from './outside'
import { ViewChanges } from './view-changes'

interface Views {
  board(): BoardView
  console(board: BoardView): ConsoleView
  /** For the second screens. */
  pass(board: BoardView, cues: Cue[]): void
}

/** Sends each window its view, in order, and spares it what it has already. */
export class Publisher {
  /** How many times it has been asked to publish. */
  count = 0
  private lastBoard = ''
  private consoleChanges = new ViewChanges<ConsoleView>()
  private readonly unsent: Cue[][] = []

  constructor(
    private readonly outside: Pick<Outside, 'showBoard' | 'showConsole'>,
    private readonly views: Views,
  ) {}

  /** For a board that has just loaded. */
  forgetBoard(): void {
    this.lastBoard = ''
  }

  forgetConsole(): void {
    this.consoleChanges = new ViewChanges()
  }

  publish(cues: Cue[]): void {
    this.count++
    // A call into Electron can run other code before it returns, and the older view must not arrive last.
    if (this.unsent.push(cues) > 1) return
    try {
      for (const each of this.unsent) this.send(each)
    } finally {
      this.unsent.length = 0
    }
  }

  /** The board goes first, since the room is waiting for it. It hears nothing of what only the host does. */
  private send(allCues: Cue[]): void {
    const board = this.views.board()
    const cues = board.scene.kind === 'blank' ? [] : allCues
    const json = JSON.stringify(board)
    if (json !== this.lastBoard || cues.length > 0) this.outside.showBoard({ view: board, cues })
    this.lastBoard = json
    const view = this.views.console(board)
    const changed = this.consoleChanges.take(view).map(([field]) => [field, view[field]])
    const isWhole = changed.length === Object.keys(view).length
    this.outside.showConsole({ view: Object.fromEntries(changed) as Partial<ConsoleView>, isWhole, cues })
    this.views.pass(board, cues)
  }
}
