import type { BrowserWindow } from 'electron'
import { centredIn, displayOf } from './geometry'
import { ORIGIN } from './protocol'
import { consoleWindow, ICON, lockedWindow } from './windows'

let window: BrowserWindow | undefined

function openOver(parent: BrowserWindow): BrowserWindow {
  const { workArea } = displayOf(parent)
  return lockedWindow({
    ...centredIn(workArea, Math.min(1040, workArea.width - 80), Math.min(860, workArea.height - 80)),
    icon: ICON,
    backgroundColor: '#0d1017',
    webPreferences: { javascript: false },
  })
}

/** Uses its own window, since a browser might open on the projector. */
export function showHelpPage(page: 'guide' | 'licences'): void {
  const parent = consoleWindow()
  if (!parent) return
  if (!window || window.isDestroyed()) window = openOver(parent)
  // A load fails only when another takes its place, or the window is closed.
  window.loadURL(`${ORIGIN}/help/${page}.html`).catch(() => undefined)
  window.show()
}
