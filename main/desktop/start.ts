import { app, clipboard } from 'electron'
import { createApp, type App } from '../app/create-app'
import type { Launch } from '../app/launch'
import type { Platform } from '../app/platform'
import { backgroundReader } from '../content/import/background-reader'
import { gatewayThread } from '../network/gateway-thread'
import { afterPlay } from './after-play'
import { pickFile, pickPlace } from './dialogs'
import { describe } from './display-layout'
import { identify } from './identify'
import { listenToKeys, listenToWindows, send } from './ipc'
import { watchLifecycle } from './lifecycle'
import { log } from './log'
import { setMenu, showHelpMenu } from './menu'
import { BUILD_ROOT } from './paths'
import { printPdf } from './print'
import { servePages } from './protocol'
import { WindowManager } from './window-manager'
import { zoom } from './windows'

export function startDesktop(launch: Launch, dataDir: string): App {
  // An idle page is slow to collect a show's sounds and pictures, which come to some 60 MB.
  const freeMemoryAfterPlay = afterPlay(() => {
    for (const window of [windows.console, windows.board]) send(window, 'free-memory')
  })
  const platform: Platform = {
    locales: app.getPreferredSystemLanguages(),
    showBoard: (message) => send(windows.board, 'view', message),
    showConsole(message) {
      send(windows.console, 'view', message)
      windows.followOneScreen()
      freeMemoryAfterPlay(wheelhouse.isPlaying())
      if (message.view.options) zoom(windows.console, message.view.options.zoom)
    },
    screens: () => windows.view(),
    chooseDisplay(choice) {
      const display = windows.displays.find(({ id }) => id === choice)
      wheelhouse.settings.change({
        display: typeof choice === 'string' ? choice : display ? describe(display) : 'auto',
      })
      windows.followChoice()
    },
    identifyDisplays: () => identify(windows.displays),
    raise: (role) => (role === 'board' ? windows.raiseBoard() : windows.console.show()),
    showHelpMenu,
    quit: () => app.quit(),
    pickFile: (kind) => pickFile(windows.console, kind),
    pickPlace: (kind, name) => pickPlace(windows.console, kind, name),
    printPdf,
    readImport: backgroundReader(BUILD_ROOT),
    openGateway: gatewayThread(BUILD_ROOT),
    copyText: (text) => void clipboard.writeText(text),
    log,
  }

  setMenu()
  const wheelhouse: App = createApp(launch, dataDir, platform)
  servePages(wheelhouse.media.folder)
  const windows: WindowManager = new WindowManager({
    choice: () => wheelhouse.settings.current.display,
    wantsOneScreen: wheelhouse.wantsOneScreen,
    boardLost: () => wheelhouse.pauseClocks(),
    changed: () => wheelhouse.publish(),
  })
  listenToWindows(wheelhouse, windows)
  listenToKeys(wheelhouse, windows)
  watchLifecycle(wheelhouse, windows)
  // The first view is slow to make, so it is made while the console reads its script and not while it waits.
  windows.board.webContents.once('dom-ready', () => wheelhouse.publish())
  wheelhouse.folder.startChecking()
  void wheelhouse.network.start(launch.network)
  return wheelhouse
}
