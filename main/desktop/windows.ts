import { app, BrowserWindow, type BrowserWindowConstructorOptions } from 'electron'
import { join } from 'node:path'
import { APP_ROOT, BUILD_ROOT } from './paths'
import { ORIGIN } from './protocol'

export type Role = 'console' | 'board'

const TITLES: Record<Role, string> = { console: 'Wheelhouse Console', board: 'Wheelhouse Board' }

export const ICON = join(APP_ROOT, 'resources', 'icon.png')

const QUICK_RELOADS = 5
const CRASH_MEMORY_MS = 30_000

/** A sandboxed window that can never leave its page or open another. */
export function lockedWindow(options: BrowserWindowConstructorOptions): BrowserWindow {
  const window = new BrowserWindow({
    show: false,
    ...options,
    webPreferences: {
      spellcheck: false,
      devTools: !app.isPackaged,
      ...options.webPreferences,
      sandbox: true,
      contextIsolation: true,
    },
  })
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }))
  window.webContents.on('will-frame-navigate', (event) => event.preventDefault())
  window.webContents.on('will-attach-webview', (event) => event.preventDefault())
  // A menu bar would show on the board, take height from the console, and take the keys after a press of Alt.
  if (process.platform !== 'darwin') window.removeMenu()
  return window
}

export const consoleWindow = (): BrowserWindow | undefined =>
  BrowserWindow.getAllWindows().find((window) => window.getTitle() === TITLES.console)

export function zoom(window: BrowserWindow, factor: number): void {
  if (!window.isDestroyed() && window.webContents.getZoomFactor() !== factor) window.webContents.setZoomFactor(factor)
}

export function loadPage(window: BrowserWindow, role: Role): void {
  // A load fails only when its process dies, and `reloadAfterCrash` then loads it again.
  window.loadURL(`${ORIGIN}/${role}/index.html`).catch(() => undefined)
}

export function openWindow(role: Role, options: BrowserWindowConstructorOptions): BrowserWindow {
  const window = lockedWindow({
    ...options,
    title: TITLES[role],
    icon: ICON,
    paintWhenInitiallyHidden: false,
    backgroundColor: role === 'board' ? '#000000' : '#0d1017',
    webPreferences: { preload: join(BUILD_ROOT, 'preload', `${role}.cjs`), backgroundThrottling: false },
  })
  window.on('page-title-updated', (event) => event.preventDefault())
  loadPage(window, role)
  return window
}

/** Reloads a window that has crashed or hung: at once, or slowly if it keeps dying, so that it cannot hog the machine. */
export function reloadAfterCrash(window: BrowserWindow, role: Role, onCrash: () => void): void {
  let crashes: number[] = []
  window.on('unresponsive', () => window.webContents.forcefullyCrashRenderer())
  window.webContents.on('render-process-gone', () => {
    const now = performance.now()
    crashes = [...crashes.filter((time) => now - time < CRASH_MEMORY_MS), now]
    onCrash()
    const delayMs = crashes.length > QUICK_RELOADS ? CRASH_MEMORY_MS / 3 : 50
    setTimeout(() => window.isDestroyed() || loadPage(window, role), delayMs)
  })
}
