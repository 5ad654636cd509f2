import type { BrowserWindow } from 'electron'
import { displayOf } from './geometry'
import { ORIGIN } from './protocol'
import { consoleWindow, ICON, lockedWindow } from './windows'

let window: BrowserWindow | undefined

function openBeside(desk: BrowserWindow): BrowserWindow {
  const { workArea } = displayOf(desk)
  const [width, height] = [Math.min(1040, workArea.width - 80), Math.min(860, workArea.height - 80)]
  return lockedWindow({
    x: workArea.x + Math.round((workArea.width - width) / 2),
    y: workArea.y + Math.round((workArea.height - height) / 2),
    width,
    height,
    icon: ICON,
    backgroundColor: '#0d1017',
    webPreferences: { javascript: false },
  })
}

/** In a window of the app's own, since a browser would open wherever it last was, which may be the projector. */
export function showHelpPage(page: 'guide' | 'licences'): void {
  const desk = consoleWindow()
  if (!desk) return
  if (!window || window.isDestroyed()) window = openBeside(desk)
  // A load fails only when another takes its place, or the window is closed.
  window.loadURL(`${ORIGIN}/help/${page}.html`).catch(() => undefined)
  window.show()
}
