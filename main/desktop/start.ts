import { app, clipboard, Menu, powerMonitor, powerSaveBlocker } from 'electron'
import { join } from 'node:path'
import type { Launch } from '../cli/preflight'
import type { Outside } from '../live/outside'
import { Station } from '../live/station'
import { causeOf } from '../problem'
import { backgroundReader } from '../workshop/background/reader'
import { pickFile, pickPlace } from './dialogs'
import { describe } from './display-plan'
import { identify } from './identify'
import { BUILD_ROOT } from './paths'
import { printPdf } from './print'
import { servePages } from './protocol'
import { Stagehand } from './stagehand'
import { reviveAfterCrash } from './windows'
import { listenToKeys, listenToWindows, send } from './wiring'

/** No key may reload, zoom or close a window. A Mac needs the Edit items for its clipboard keys. */
function menu(): Menu | null {
  if (process.platform !== 'darwin') return null
  return Menu.buildFromTemplate([
    { label: app.name, submenu: [{ role: 'about' }, { label: `Quit ${app.name}`, click: () => app.quit() }] },
    { label: 'Edit', submenu: [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }] },
  ])
}

function watchLifecycle(station: Station, stage: Stagehand): void {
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
  powerSaveBlocker.start('prevent-display-sleep')

  // Electron's own answer is a native dialog that stops the show.
  process.on('uncaughtException', (error) => {
    console.error(error)
    station.notify(`Something went wrong, and the show goes on: ${causeOf(error)}`)
  })
}

export function startDesktop(launch: Launch, dataDir: string): void {
  const outside: Outside = {
    showBoard: (message) => send(stage.board, 'view', message),
    showConsole: (message) => send(stage.console, 'view', message),
    screens: () => stage.view(),
    chooseDisplay(choice) {
      const display = stage.displays.find(({ id }) => id === choice)
      station.settings.change({ display: typeof choice === 'string' ? choice : display ? describe(display) : 'auto' })
      stage.followChoice()
    },
    identifyDisplays: () => identify(stage.displays),
    raise: (role) => (role === 'board' ? stage.raiseBoard() : stage.console.show()),
    quit: () => app.quit(),
    pickFile: (kind) => pickFile(stage.console, kind),
    pickPlace: (kind, name) => pickPlace(stage.console, kind, name),
    printPdf,
    readImport: backgroundReader(join(BUILD_ROOT, 'main', 'import-worker.js')),
    copyText: (text) => void clipboard.writeText(text),
  }

  Menu.setApplicationMenu(menu())
  const station: Station = new Station(launch, dataDir, outside)
  servePages(station.media.folder)
  const stage: Stagehand = new Stagehand({
    choice: () => station.settings.current.display,
    boardLost: () => station.pauseClocks(),
    changed: () => station.publish(),
  })
  listenToWindows(station, stage)
  listenToKeys(station, stage)
  watchLifecycle(station, stage)
}
