import type { NetworkView } from '@shared/network'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { createApp, type App } from '../app/create-app'
import type { Launch } from '../app/launch'
import type { Platform } from '../app/platform'
import { Problem } from '../common/problem'
import { backgroundReader } from '../content/import/background-reader'
import { gatewayThread } from '../network/gateway-thread'
import { alreadyRunning, claimFolder } from '../storage/folder-lock'
import { prepareFolder } from './preflight'

/** The folder that Electron uses, so that the app and the server share their shows. */
function usualDataFolder(): string {
  const { APPDATA, XDG_CONFIG_HOME } = process.env
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Wheelhouse')
  if (process.platform === 'win32') return join(APPDATA || join(homedir(), 'AppData', 'Roaming'), 'Wheelhouse')
  return join(XDG_CONFIG_HOME || join(homedir(), '.config'), 'Wheelhouse')
}

function needsWindows(): never {
  throw new Problem('That needs the desktop app.')
}

function linesOf({ links, apiToken }: NetworkView): string | null {
  return links && `Console: ${links.host}\nBoard: ${links.board}\nBuzzers: ${links.buzzer}\nToken: ${apiToken}`
}

/** Runs the app with no windows. It is used only through its server. */
export async function serve(launch: Launch, appRoot: string): Promise<void> {
  const dataDir = launch.dataDir ?? prepareFolder(usualDataFolder())
  if (!(await claimFolder(dataDir))) throw new Problem(alreadyRunning(dataDir))

  let printed: string | null = null
  const stop = (): void => {
    app.close()
    process.exit(0)
  }
  const platform: Platform = {
    standalone: true,
    showBoard() {},
    // Renewed links are printed again, since the host may have no other way to get them.
    showConsole({ view }) {
      const lines = view.network && linesOf(view.network)
      if (lines && lines !== printed) console.log((printed = lines))
    },
    screens: () => {
      const board = app.network.hasBoardPage ? 'page' : 'no-page'
      return { displays: [], choice: 'auto', board, consoleExposed: false, focused: true }
    },
    raise() {},
    quit: stop,
    chooseDisplay: needsWindows,
    identifyDisplays: needsWindows,
    showHelpMenu: needsWindows,
    pickFile: needsWindows,
    pickPlace: needsWindows,
    printPdf: needsWindows,
    copyText: needsWindows,
    readImport: backgroundReader(join(appRoot, 'out')),
    locales: [new Intl.NumberFormat().resolvedOptions().locale],
    openGateway: gatewayThread(join(appRoot, 'out')),
    log: (text) => console.error(`wheelhouse: ${text}`),
  }
  const app: App = createApp(launch, dataDir, platform)
  app.folder.startChecking()
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop)
  // The program that reads this output may have exited.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})
  process.on('uncaughtException', (error) => app.notices.addFault(error))

  const { network } = app
  const { reach = 'local', port } = launch.network ?? {}
  await network.start({ reach, port })
  if (network.view().problem && port === undefined) {
    console.error(`wheelhouse: Port ${network.view().port} cannot be used, so the links have another.`)
    await network.start({ reach, port: 0 })
  }
  const { problem, addresses } = network.view()
  if (problem) {
    app.close()
    throw new Problem(problem)
  }
  if (reach === 'lan' && addresses.length === 0)
    console.error('wheelhouse: This computer is on no network yet, so the links work only here.')
  console.error('Open the console’s link in a browser, and the board’s on the projector. Ctrl+C stops the server.')
}
