import type { BrowserWindow, Display } from 'electron'
import { centredIn } from './geometry'
import { ORIGIN } from './protocol'
import { lockedWindow } from './windows'

const SIZE = 280
const SHOWN_MS = 3000

let badges: BrowserWindow[] = []

export function identify(displays: Display[]): void {
  const remove = (badge: BrowserWindow): unknown => badge.isDestroyed() || badge.destroy()
  badges.forEach(remove)
  badges = displays.map(({ bounds }, index) => {
    const badge = lockedWindow({
      title: `Display ${index + 1}`,
      ...centredIn(bounds, SIZE, SIZE),
      frame: false,
      focusable: false,
      skipTaskbar: true,
      backgroundColor: '#ffc94a',
    })
    badge.setAlwaysOnTop(true, 'screen-saver')
    badge
      .loadURL(`${ORIGIN}/identify/index.html#${index + 1}`)
      .then(() => badge.showInactive())
      .catch(() => undefined)
      .finally(() => setTimeout(() => remove(badge), SHOWN_MS))
    return badge
  })
}
