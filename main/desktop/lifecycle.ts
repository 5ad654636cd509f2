import { app, powerMonitor, powerSaveBlocker } from 'electron'
import type { App } from '../app/create-app'
import type { WindowManager } from './window-manager'
import { reloadAfterCrash } from './windows'

export function watchLifecycle(wheelhouse: App, windows: WindowManager): void {
  let quitting = false
  app.on('before-quit', () => (quitting = true))
  app.on('will-quit', () => wheelhouse.close())
  app.on('second-instance', () => windows.console.show())
  windows.console.on('close', (event) => quitting || wheelhouse.shows.mayQuit() || event.preventDefault())
  windows.console.on('closed', () => app.quit())
  windows.board.on('close', (event) => {
    if (quitting) return
    event.preventDefault()
    if (windows.view().board !== 'fullscreen') windows.board.minimize()
  })

  const pause = () => wheelhouse.pauseClocks()
  reloadAfterCrash(windows.console, 'console', pause)
  reloadAfterCrash(windows.board, 'board', () => {
    windows.boardCrashed = true
    pause()
    wheelhouse.publish()
  })
  powerMonitor.on('suspend', pause)
  // A machine may sleep before it sends `suspend`, and its monotonic clock may stop while it sleeps.
  powerMonitor.on('resume', pause)
  powerMonitor.on('lock-screen', pause)
  powerSaveBlocker.start('prevent-display-sleep')

  // By default Electron opens a native dialog, which would stop the show.
  process.on('uncaughtException', (error) => {
    console.error(error)
    wheelhouse.notices.addFault(error)
  })
}
