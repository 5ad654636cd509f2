import { app, clipboard } from 'electron'
import { join } from 'node:path'
import type { Launch } from '../cli/preflight'
import type { Outside } from '../live/outside'
import { Station } from '../live/station'
import { gatewayThread } from '../network/gateway-thread'
import { backgroundReader } from '../workshop/background/reader'
import { pickFile, pickPlace } from './dialogs'
import { describe } from './display-plan'
import { identify } from './identify'
import { watchLifecycle } from './lifecycle'
import { log } from './log'
import { setMenu, showHelpMenu } from './menu'
import { BUILD_ROOT } from './paths'
import { printPdf } from './print'
import { servePages } from './protocol'
import { Stagehand } from './stagehand'
import { listenToKeys, listenToWindows, send } from './wiring'

export function startDesktop(launch: Launch, dataDir: string): Station {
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
    showHelpMenu,
    quit: () => app.quit(),
    pickFile: (kind) => pickFile(stage.console, kind),
    pickPlace: (kind, name) => pickPlace(stage.console, kind, name),
    printPdf,
    readImport: backgroundReader(join(BUILD_ROOT, 'main', 'import-worker.js')),
    openGateway: gatewayThread(BUILD_ROOT),
    copyText: (text) => void clipboard.writeText(text),
    log,
  }

  setMenu()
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
  station.folder.startChecking()
  void station.network.start(launch.network)
  return station
}
