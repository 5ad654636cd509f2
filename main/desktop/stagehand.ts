import type { ScreensView } from '@shared/console-view'
import { screen, type BrowserWindow, type Display, type Rectangle } from 'electron'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Settings } from '../storage/settings'
import { planDisplays, type Plan } from './display-plan'
import { loadPage, openWindow } from './windows'

/** A cable makes a burst of display events. */
const SETTLE_MS = 250
const ATTEMPTS = 3

export interface StagehandListener {
  choice(): Settings['display']
  boardLost(): void
  displaysChanged(): void
  changed(): void
}

function windowBounds({ workArea }: Display): Rectangle {
  const width = Math.min(960, Math.round(workArea.width * 0.6))
  const height = Math.round((width * 9) / 16)
  return { x: workArea.x + workArea.width - width - 24, y: workArea.y + workArea.height - height - 24, width, height }
}

function deskBounds({ workArea }: Display): Rectangle {
  const [width, height] = [Math.min(1600, workArea.width), Math.min(940, workArea.height)]
  return {
    x: workArea.x + Math.round((workArea.width - width) / 2),
    y: workArea.y + Math.round((workArea.height - height) / 2),
    width,
    height,
  }
}

const displayOf = (window: BrowserWindow): Display => screen.getDisplayMatching(window.getBounds())

async function until(isDone: () => boolean): Promise<void> {
  for (let waited = 0; waited < 1500 && !isDone(); waited += 25) await sleep(25)
}

/** Owns the two windows and keeps each on its display. The board never covers the console. */
export class Stagehand {
  readonly console: BrowserWindow
  readonly board: BrowserWindow
  boardCrashed = false
  private plan: Plan<Display>
  private unplugged = false
  private consoleDisplay: number
  private settling: ReturnType<typeof setTimeout> | undefined
  private placing = Promise.resolve()

  constructor(private readonly listener: StagehandListener) {
    const { desk, projector } = (this.plan = this.replan())
    this.consoleDisplay = desk.id
    this.console = openWindow('console', { ...deskBounds(desk), minWidth: 1000, minHeight: 620 })
    this.board = openWindow('board', projector?.bounds ?? windowBounds(desk))
    if (desk.workArea.width <= 1600) this.console.maximize()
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
      displays: displays.map(({ id, label, size }) => ({
        id,
        label,
        ...size,
        holds: id === projector?.id ? 'board' : id === this.consoleDisplay ? 'console' : null,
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
    if (this.plan.displays.length !== before.displays.length) this.listener.displaysChanged()
    if (before.projector && !this.plan.displays.some(({ id }) => id === before.projector?.id)) {
      // At once: the system is about to throw the fullscreen board onto the laptop.
      this.board.hide()
      this.unplugged = true
      this.listener.boardLost()
    }
    this.consoleDisplay = displayOf(this.console).id
    this.listener.changed()
    clearTimeout(this.settling)
    this.settling = setTimeout(() => this.place(), SETTLE_MS)
  }

  /** One placement at a time, each for the displays as they are when its turn comes. */
  private place(): void {
    this.placing = this.placing
      .then(() => this.moveWindows())
      .catch((error: unknown) => this.console.isDestroyed() || console.error(error))
      .then(() => this.listener.changed())
  }

  private async moveWindows(): Promise<void> {
    const { desk, projector } = this.plan
    const hadFocus = this.view().focused || !this.board.isVisible()
    if (projector && displayOf(this.console).id === projector.id) {
      this.console.unmaximize()
      await until(() => !this.console.isMaximized())
      this.console.setBounds(deskBounds(desk))
    }

    if (projector ? this.fills(projector) : this.board.isVisible() && !this.isFullscreen()) return
    if (projector) await this.fill(projector)
    else await this.shrink(desk)
    this.console.moveTop()
    if (hadFocus) this.console.focus()
  }

  private fills(display: Display): boolean {
    return this.board.isVisible() && this.isFullscreen() && displayOf(this.board).id === display.id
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
      if (displayOf(this.board).id === projector.id) await this.setFullscreen(true)
    }
  }

  private async shrink(desk: Display): Promise<void> {
    this.console.setAlwaysOnTop(true)
    try {
      await this.setFullscreen(false)
      this.board.setBounds(windowBounds(desk))
      this.board.showInactive()
      await sleep(100)
      // A hidden window may have missed both.
      await this.setFullscreen(false)
      this.board.setBounds(windowBounds(desk))
    } finally {
      this.console.setAlwaysOnTop(false)
    }
  }

  private isFullscreen(): boolean {
    return process.platform === 'darwin' ? this.board.isSimpleFullScreen() : this.board.isFullScreen()
  }

  private async setFullscreen(on: boolean): Promise<void> {
    if (this.isFullscreen() === on) return
    // A real fullscreen window on a Mac takes a Space of its own and can black out the other display.
    if (process.platform === 'darwin') this.board.setSimpleFullScreen(on)
    else this.board.setFullScreen(on)
    await until(() => this.isFullscreen() === on)
    await sleep(100)
  }
}
