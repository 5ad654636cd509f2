import type { BrowserWindow } from 'electron'

export function isFullscreen(window: BrowserWindow, platform = process.platform): boolean {
  return platform === 'darwin' ? window.isSimpleFullScreen() : window.isFullScreen()
}

export function setFullscreen(window: BrowserWindow, on: boolean, platform = process.platform): void {
  if (platform !== 'darwin') return window.setFullScreen(on)
  // A real fullscreen window on a Mac takes a Space of its own and can black out the other display.
  window.setSimpleFullScreen(on)
  // Simple fullscreen hides the menu bar only while this app has the focus, so the window is also raised above it.
  window.setAlwaysOnTop(on, 'pop-up-menu')
}
