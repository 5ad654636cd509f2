import type { ScreensView } from '@shared/console-view'
import { screen, type BrowserWindow, type Display } from 'electron'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Settings } from '../settings/settings'
import { describe, planDisplays, type Plan } from './display-plan'
import { isFullscreen, setFullscreen } from './fullscreen'
import { deskBounds, displayOf, isSmall, overlay, windowBounds } from './geometry'
import { loadPage, openWindow } from './windows'

/** A cable makes a burst of display events. */
const SETTLE_MS = 250
/** What a window manager is given to act on one request before it gets the next. */
const REACTION_MS = 150
const ATTEMPTS = 3

export interface WindowManagerDeps {
  choice(): Settings['display']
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
  private plan: Plan<Display>
  private unplugged = false
  /** From the loss of the board's display until it has a new place. Meanwhile the console is held on top. */
  private adrift = false
  private consoleDisplay: number
  private settling: ReturnType<typeof setTimeout> | undefined
  private placing = Promise.resolve()

  constructor(private readonly listener: WindowManagerDeps) {
    const { desk, projector } = (this.plan = this.replan())
    this.consoleDisplay = desk.id
    this.console = openWindow('console', { ...deskBounds(desk), minWidth: 1000, minHeight: 620 })
    this.board = openWindow('board', projector?.bounds ?? windowBounds(desk))
    if (isSmall(desk)) this.console.maximize()
    this.console.show()
    this.place()

    screen.on('display-added', () => this.onDisplaysChanged())
    screen.on('display-removed', () => this.onDisplaysChanged())
    screen.on('display-metrics-changed', () => this.onDisplaysChanged())
    this.console.on('move', () => this.noteConsoleDisplay())
    for (const window of [this.console, this.board]) {
      window.on('focus', () => listener.changed())
      // Later, since the focus may be on its way to the other window.
      window.on('blur', () => setTimeout(() => listener.changed(), 100))
    }
  }

  get displays(): Display[] {
    return this.plan.displays
  }

  view(): ScreensView {
    const { displays, projector, chosen } = this.plan
    const choice = this.listener.choice()
    return {
      displays: displays.map(describe).map((display) => ({
        ...display,
        holds: display.id === projector?.id ? 'board' : display.id === this.consoleDisplay ? 'console' : null,
      })),
      choice: typeof choice === 'string' ? choice : (chosen?.id ?? 'auto'),
      board: this.boardCrashed ? 'crashed' : projector ? 'fullscreen' : this.unplugged ? 'unplugged' : 'window',
      consoleExposed: displays.length < 2 || this.consoleDisplay === projector?.id,
      focused: [this.console, this.board].some((window) => !window.isDestroyed() && window.isFocused()),
    }
  }

  followChoice(): void {
    this.plan = this.replan()
    this.unplugged = false
    this.place()
  }

  raiseBoard(): void {
    if (this.boardCrashed) loadPage(this.board, 'board')
    if (this.plan.projector) return this.place()
    this.unplugged = false
    this.board.restore()
    this.board.show()
  }

  private replan(): Plan<Display> {
    return planDisplays(screen.getAllDisplays(), screen.getPrimaryDisplay(), this.listener.choice())
  }

  private noteConsoleDisplay(): void {
    const { id } = displayOf(this.console)
    if (id === this.consoleDisplay) return
    this.consoleDisplay = id
    this.listener.changed()
  }

  private onDisplaysChanged(): void {
    if (this.console.isDestroyed()) return
    const before = this.plan
    this.plan = this.replan()
    if (before.projector && !this.plan.displays.some(({ id }) => id === before.projector?.id)) {
      // At once, since the system throws the fullscreen board onto the laptop. Hiding it would be no use: a hidden
      // window cannot leave fullscreen.
      this.console.setAlwaysOnTop(true, 'screen-saver')
      this.console.focus()
      void this.setFullscreen(false)
      this.unplugged = this.adrift = true
      this.listener.boardLost()
    }
    this.consoleDisplay = displayOf(this.console).id
    this.listener.changed()
    clearTimeout(this.settling)
    this.settling = setTimeout(() => this.place(true), SETTLE_MS)
  }

  /** One placement at a time, each for the displays as they are when its turn comes. */
  private place(afterCable = false): void {
    this.placing = this.placing
      .then(() => this.moveWindows(afterCable))
      .catch((error: unknown) => this.console.isDestroyed() || console.error(error))
      .then(() => this.listener.changed())
  }

  private async moveWindows(afterCable: boolean): Promise<void> {
    const { plan } = this
    const { desk, projector } = plan
    const hadFocus = this.view().focused || !this.board.isVisible() || this.adrift
    const { id, workArea } = displayOf(this.console)
    // A change of screens can also leave its title bar out of reach.
    const isStranded =
      !this.console.isMaximized() && !this.console.isMinimized() && this.console.getBounds().y <= workArea.y
    if (id === projector?.id || (afterCable && isStranded)) await this.seatConsole(desk)

    const isInPlace = projector ? this.fills(projector) : this.board.isVisible() && !isFullscreen(this.board)
    if (isInPlace && !this.adrift) return
    if (projector) await this.fill(projector)
    else await this.shrink(desk)
    // With a newer plan, another placement is on its way.
    if (this.adrift && this.plan === plan) {
      this.adrift = false
      this.console.setAlwaysOnTop(false)
    }
    this.console.moveTop()
    if (hadFocus) this.console.focus()
  }

  private async seatConsole(desk: Display): Promise<void> {
    this.console.unmaximize()
    await until(() => !this.console.isMaximized())
    this.console.setBounds(deskBounds(desk))
    await until(() => displayOf(this.console).id === desk.id)
    if (isSmall(desk)) this.console.maximize()
  }

  private fills(display: Display): boolean {
    return this.board.isVisible() && isFullscreen(this.board) && overlay(this.board, display)
  }

  /** Checked and tried again, since mixed scaling or a slow window manager can land it elsewhere. */
  private async fill(projector: Display): Promise<void> {
    this.unplugged = false
    for (let attempt = 0; attempt < ATTEMPTS && !this.fills(projector); attempt++) {
      if (this.plan.projector?.id !== projector.id) return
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

  private async shrink(desk: Display): Promise<void> {
    await this.setFullscreen(false)
    await sleep(REACTION_MS)
    this.board.setBounds(windowBounds(desk))
    this.board.showInactive()
    await sleep(REACTION_MS)
  }

  private async setFullscreen(on: boolean): Promise<void> {
    if (isFullscreen(this.board) === on) return
    setFullscreen(this.board, on)
    await until(() => isFullscreen(this.board) === on)
    await sleep(REACTION_MS)
  }
}
