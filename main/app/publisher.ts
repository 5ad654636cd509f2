import type { BoardView, Cue } from '@shared/board-view'
import type { ConsoleView } from '@shared/console-view'
import { ViewChanges } from '../common/view-changes'
import type { Platform } from './platform'

interface PublisherDeps {
  /** These two bring up to date what the views are made from. They may write to disk, which making a view never does. */
  beforeBoard(): void
  beforeConsole(): void
  board(): BoardView
  console(board: BoardView): ConsoleView
  toNetwork(board: BoardView, cues: Cue[]): void
}

/** Sends each window its view, in order, leaving out what it has already. */
export class Publisher {
  /** How many times it has been asked to publish. */
  count = 0
  private lastBoard = ''
  private consoleChanges = new ViewChanges<ConsoleView>()
  private readonly unsent: Cue[][] = []

  constructor(
    private readonly platform: Pick<Platform, 'showBoard' | 'showConsole'>,
    private readonly deps: PublisherDeps,
  ) {}

  /** For a board that has just loaded. */
  forgetBoard(): void {
    this.lastBoard = ''
  }

  forgetConsole(): void {
    this.consoleChanges = new ViewChanges()
  }

  publish(cues: Cue[] = []): void {
    this.count++
    // A call into Electron can run other code before it returns, and the older view must not arrive last.
    if (this.unsent.push(cues) > 1) return
    try {
      for (const each of this.unsent) this.send(each)
    } finally {
      this.unsent.length = 0
    }
  }

  /** The board goes first, since the room is waiting for it. It is sent nothing if its view is the same. */
  private send(allCues: Cue[]): void {
    this.deps.beforeBoard()
    const board = this.deps.board()
    const cues = board.scene.kind === 'blank' ? [] : allCues
    const json = JSON.stringify(board)
    if (json !== this.lastBoard || cues.length > 0) this.platform.showBoard({ view: board, cues })
    this.lastBoard = json
    this.deps.beforeConsole()
    const view = this.deps.console(board)
    const changed = this.consoleChanges.take(view).map(([field]) => [field, view[field]])
    const isWhole = changed.length === Object.keys(view).length
    this.platform.showConsole({ view: Object.fromEntries(changed) as Partial<ConsoleView>, isWhole, cues })
    this.deps.toNetwork(board, cues)
  }
}
