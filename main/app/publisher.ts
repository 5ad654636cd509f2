import type { Cue } from '@shared/board-view'
import type { ConsoleView } from '@shared/console-view'
import { ViewChanges } from '../common/view-changes'
import type { Parts } from './parts'
import type { Views } from './views'

/** Sends each window its view, in order, leaving out what it has already. */
export class Publisher {
  /** How many times it has been asked to publish. */
  count = 0
  private lastBoard = ''
  private consoleChanges = new ViewChanges<ConsoleView>()
  private readonly unsent: Cue[][] = []

  constructor(
    private readonly parts: Parts,
    private readonly views: Views,
  ) {}

  /** For a window that has just loaded. */
  forget(role: 'console' | 'board'): void {
    if (role === 'board') this.lastBoard = ''
    else this.consoleChanges = new ViewChanges()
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
    const { platform, network, room, privacy, shows, computers, crew } = this.parts
    // Following may write to disk, which making a view never does.
    network.followShow()
    room.follow()
    const board = this.views.board()
    const cues = board.scene.kind === 'blank' ? [] : allCues
    const json = JSON.stringify(board)
    if (json !== this.lastBoard || cues.length > 0) platform.showBoard({ view: board, cues })
    this.lastBoard = json
    privacy.followScreens(shows.live)
    const view = this.views.console(board, privacy.mask)
    const changed = this.consoleChanges.take(view).map(([field]) => [field, view[field]])
    const isWhole = changed.length === Object.keys(view).length
    platform.showConsole({ view: Object.fromEntries(changed) as Partial<ConsoleView>, isWhole, cues })
    network.publish(board, cues)
    computers.follow(board, cues)
    crew.follow(board, cues)
  }
}
