import type { ScreensView } from '@shared/console-view'
import { screen, type BrowserWindow, type Display } from 'electron'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Settings } from '../settings/settings'
import { describe, layOutDisplays, type DisplayLayout } from './display-layout'
import { isFullscreen, setFullscreen } from './fullscreen'
import { consoleBounds, covers, displayOf, isSmall, windowedBoardBounds } from './geometry'
import { loadPage, openWindow } from './windows'

/** Plugging in a cable causes a burst of display events. */
const SETTLE_MS = 250
/** Time for the system's window manager to act on one request before the next. */
const REACTION_MS = 150
const ATTEMPTS = 3
/** The longest that a window stays hidden for each stage of the console's loading. */
const LOADING_MS = 1000

interface WindowManagerDeps {
  choice(): Settings['display']
  /** Whether the board should fill the console's window, if there is no projector. */
  wantsOneScreen(): boolean
  boardLost(): void
  changed(): void
}

async function until(isDone: () => boolean): Promise<void> {
  for (let waited = 0; waited < 1500 && !isDone(); waited += 25) await sleep(25)
}

/** Owns the two windows and keeps each on its display. The board never covers the console. */
export class WindowManager {
  readonly console: BrowserWindow
  readonly board: BrowserWindow
  boardCrashed = false
  private layout: DisplayLayout<Display>
  private unplugged = false
  /** True from when the board loses its display until it is placed again. Meanwhile the console stays on top. */
  private isBoardDisplaced = false
  private consoleDisplayId: number
  /** As of the last placement that was asked for. */
  private wasShared = false
  private settling: ReturnType<typeof setTimeout> | undefined
  private placing: Promise<void>

  constructor(private readonly deps: WindowManagerDeps) {
    const { consoleDisplay, projector } = (this.layout = this.findLayout())
    this.consoleDisplayId = consoleDisplay.id
    this.console = openWindow('console', { ...consoleBounds(consoleDisplay), minWidth: 1000, minHeight: 620 })
    this.board = openWindow('board', projector?.bounds ?? windowedBoardBounds(consoleDisplay))
    this.placing = this.showConsole()
    this.place()

    screen.on('display-added', () => this.onDisplaysChanged())
    screen.on('display-removed', () => this.onDisplaysChanged())
    screen.on('display-metrics-changed', () => this.onDisplaysChanged())
    this.console.on('move', () => this.noteConsoleDisplay())
    for (const window of [this.console, this.board]) {
      window.on('focus', () => deps.changed())
      // Later, since the focus may be on its way to the other window.
      window.on('blur', () => setTimeout(() => deps.changed(), 100))
    }
  }

  get displays(): Display[] {
    return this.layout.displays
  }

  private get isShared(): boolean {
    return this.layout.displays.length < 2 && this.deps.wantsOneScreen()
  }

  private get boardState(): ScreensView['board'] {
    if (this.isShared) return 'shared'
    return this.boardCrashed
      ? 'crashed'
      : this.layout.projector
        ? 'fullscreen'
        : this.unplugged
          ? 'unplugged'
          : 'window'
  }

  /** Call it with each view, since a show that opens or closes may begin or end one-screen mode. */
  followOneScreen(): void {
    if (this.isShared !== this.wasShared) this.place()
  }

  view(): ScreensView {
    const { displays, projector, chosen } = this.layout
    const choice = this.deps.choice()
    return {
      displays: displays.map(describe).map((display) => ({
        ...display,
        holds: display.id === projector?.id ? 'board' : display.id === this.consoleDisplayId ? 'console' : null,
      })),
      choice: typeof choice === 'string' ? choice : (chosen?.id ?? 'auto'),
      board: this.boardState,
      consoleExposed: displays.length < 2 || this.consoleDisplayId === projector?.id,
      focused: [this.console, this.board].some((window) => !window.isDestroyed() && window.isFocused()),
    }
  }

  followChoice(): void {
    this.layout = this.findLayout()
    this.unplugged = false
    this.place()
  }

  raiseBoard(): void {
    if (this.boardCrashed) loadPage(this.board, 'board')
    if (this.layout.projector) return this.place()
    this.unplugged = false
    this.board.restore()
    this.board.show()
  }

  /**
   * A page that is on show stands still until the GPU process has started, so the console loads hidden. The board is
   * placed after it, since on two cores its first picture would hold up the console's.
   */
  private async showConsole(): Promise<void> {
    await Promise.race([once(this.console.webContents, 'dom-ready'), sleep(LOADING_MS)])
    if (this.console.isDestroyed()) return
    if (isSmall(this.layout.consoleDisplay)) this.console.maximize()
    this.console.show()
    await Promise.race([once(this.console.webContents.ipc, 'painted'), sleep(LOADING_MS)])
  }

  private findLayout(): DisplayLayout<Display> {
    return layOutDisplays(screen.getAllDisplays(), screen.getPrimaryDisplay(), this.deps.choice())
  }

  private noteConsoleDisplay(): void {
    const { id } = displayOf(this.console)
    if (id === this.consoleDisplayId) return
    this.consoleDisplayId = id
    this.deps.changed()
  }

  private onDisplaysChanged(): void {
    if (this.console.isDestroyed()) return
    const before = this.layout
    this.layout = this.findLayout()
    if (before.projector && !this.layout.displays.some(({ id }) => id === before.projector?.id)) {
      // At once, since the system moves the fullscreen board onto the laptop. Hiding it would be no use: a hidden
      // window cannot leave fullscreen.
      this.console.setAlwaysOnTop(true, 'screen-saver')
      this.console.focus()
      void this.setFullscreen(false)
      this.unplugged = this.isBoardDisplaced = true
      this.deps.boardLost()
    }
    this.consoleDisplayId = displayOf(this.console).id
    this.deps.changed()
    clearTimeout(this.settling)
    this.settling = setTimeout(() => this.place(true), SETTLE_MS)
  }

  /** One placement at a time, each for the displays as they are when its turn comes. */
  private place(afterDisplayChange = false): void {
    this.wasShared = this.isShared
    this.placing = this.placing
      .then(() => this.moveWindows(afterDisplayChange))
      .catch((error: unknown) => this.console.isDestroyed() || console.error(error))
      .then(() => this.deps.changed())
  }

  private async moveWindows(afterDisplayChange: boolean): Promise<void> {
    if (this.isShared) return this.share()
    await this.setFullscreen(false, this.console)
    const { layout } = this
    const { consoleDisplay, projector } = layout
    const hadFocus = this.view().focused || !this.board.isVisible() || this.isBoardDisplaced
    const { id, workArea } = displayOf(this.console)
    // A change of screens can also leave the console's title bar out of reach.
    const isOutOfReach =
      !this.console.isMaximized() && !this.console.isMinimized() && this.console.getBounds().y <= workArea.y
    if (id === projector?.id || (afterDisplayChange && isOutOfReach)) await this.moveConsole(consoleDisplay)

    const isInPlace = projector ? this.fills(projector) : this.board.isVisible() && !isFullscreen(this.board)
    if (isInPlace && !this.isBoardDisplaced) return
    if (projector) await this.fill(projector)
    else await this.shrink(consoleDisplay)
    // If the layout has changed meanwhile, the next placement does this.
    if (this.isBoardDisplaced && this.layout === layout) {
      this.isBoardDisplaced = false
      this.console.setAlwaysOnTop(false)
    }
    this.console.moveTop()
    if (hadFocus) this.console.focus()
  }

  /** The console's page draws the board, so the board's own window is put away. */
  private async share(): Promise<void> {
    await this.setFullscreen(false)
    this.board.hide()
    this.unplugged = this.isBoardDisplaced = false
    this.console.setAlwaysOnTop(false)
    await this.setFullscreen(true, this.console)
    this.console.focus()
  }

  private async moveConsole(consoleDisplay: Display): Promise<void> {
    this.console.unmaximize()
    await until(() => !this.console.isMaximized())
    this.console.setBounds(consoleBounds(consoleDisplay))
    await until(() => displayOf(this.console).id === consoleDisplay.id)
    if (isSmall(consoleDisplay)) this.console.maximize()
  }

  private fills(display: Display): boolean {
    return this.board.isVisible() && isFullscreen(this.board) && covers(this.board, display)
  }

  /** Checked and tried again, since mixed scaling or a slow window manager can land it elsewhere. */
  private async fill(projector: Display): Promise<void> {
    this.unplugged = false
    for (let attempt = 0; attempt < ATTEMPTS && !this.fills(projector); attempt++) {
      if (this.layout.projector?.id !== projector.id) return
      await this.setFullscreen(false)
      this.board.setBounds(projector.bounds)
      this.board.showInactive()
      await until(() => this.board.isVisible() && displayOf(this.board).id === projector.id)
      await sleep(REACTION_MS)
      // Fullscreen on any other display could cover the console.
      if (displayOf(this.board).id !== projector.id) continue
      await this.setFullscreen(true)
      await until(() => this.fills(projector))
    }
  }

  private async shrink(consoleDisplay: Display): Promise<void> {
    await this.setFullscreen(false)
    await sleep(REACTION_MS)
    this.board.setBounds(windowedBoardBounds(consoleDisplay))
    this.board.showInactive()
    await sleep(REACTION_MS)
  }

  private async setFullscreen(on: boolean, window = this.board): Promise<void> {
    if (isFullscreen(window) === on) return
    setFullscreen(window, on)
    await until(() => isFullscreen(window) === on)
    await sleep(REACTION_MS)
  }
}
