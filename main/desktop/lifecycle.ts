import { app, powerMonitor, powerSaveBlocker } from 'electron'
import type { Station } from '../live/station'
import { causeOf } from '../problem'
import type { Stagehand } from './stagehand'
import { reviveAfterCrash } from './windows'

export function watchLifecycle(station: Station, stage: Stagehand): void {
  let quitting = false
  app.on('before-quit', () => (quitting = true))
  app.on('will-quit', () => station.close())
  app.on('second-instance', () => stage.console.show())
  stage.console.on('close', (event) => quitting || station.mayQuit() || event.preventDefault())
  stage.console.on('closed', () => app.quit())
  stage.board.on('close', (event) => {
    if (quitting) return
    event.preventDefault()
    if (stage.view().board !== 'fullscreen') stage.board.minimize()
  })

  reviveAfterCrash(stage.console, 'console', () => station.pauseClocks())
  reviveAfterCrash(stage.board, 'board', () => {
    stage.boardCrashed = true
    station.pauseClocks()
    station.publish()
  })
  powerMonitor.on('suspend', () => station.pauseClocks())
  // A machine may fall asleep before it has said so, and its monotonic clock may stand still meanwhile.
  powerMonitor.on('resume', () => station.pauseClocks())
  powerMonitor.on('lock-screen', () => station.pauseClocks())
  powerSaveBlocker.start('prevent-display-sleep')

  // Electron's own answer is a native dialog that stops the show.
  process.on('uncaughtException', (error) => {
    console.error(error)
    station.notify(`Something went wrong, and the show goes on: ${causeOf(error)}`)
  })
}
