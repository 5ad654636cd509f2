import { app, dialog } from 'electron'
import { writeSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { preflight } from '../cli/preflight'
import { alreadyRunning, claimFolder } from '../storage/folder-lock'
import { startLogging } from './logged-events'
import { APP_ROOT } from './paths'
import { registerScheme } from './protocol'
import { listenForShowFiles } from './show-files'
import { startDesktop } from './start'
import { setSwitches } from './switches'
import { needsX11, restartOnX11 } from './wayland'

/** From source, the app's path and Electron's own switches come before the user's. */
function userArguments(): string[] {
  const args = process.argv.slice(1)
  // A Linux file manager may name a file by its URL.
  if (!process.defaultApp) return args.map((arg) => (arg.startsWith('file:///') ? fileURLToPath(arg) : arg))
  const appPath = args.findIndex(
    (arg, index) => !arg.startsWith('-') && !['-r', '--require'].includes(args[index - 1] ?? ''),
  )
  return args.slice(appPath + 1)
}

function exitWith(exitCode: number, text: string): never {
  writeSync(exitCode === 0 ? 1 : 2, `${text}\n`)
  process.exit(exitCode)
}

/** Someone who started the app from its icon sees no terminal. On Linux no dialog can open this early. */
function failWith(text: string): never {
  if (app.isPackaged && process.platform !== 'linux' && !process.stderr.isTTY)
    dialog.showErrorBox('Wheelhouse cannot start', text.replace(/^wheelhouse: /, ''))
  return exitWith(1, text)
}

async function start(): Promise<void> {
  registerScheme()
  setSwitches()
  const openShowFilesWith = listenForShowFiles()
  const result = await preflight(userArguments(), APP_ROOT)
  if (!('launch' in result)) return result.exitCode === 0 ? exitWith(0, result.text) : failWith(result.text)
  const args = process.argv.slice(1)
  if (app.isPackaged && needsX11(args, process.env) && (await restartOnX11(args))) process.exit(0)

  const { launch } = result
  const dataDir = launch.dataDir ?? app.getPath('userData')
  app.setPath('userData', dataDir)
  app.setPath('sessionData', join(dataDir, 'browser'))

  // Before any journal is opened: two writers would ruin it.
  const { showFile } = launch
  // Electron's lock passes the file to a running app. It also fails on a read-only disk, so `claimFolder` decides.
  const hasHandedOver = !app.requestSingleInstanceLock({ showFile })
  if (!(await claimFolder(dataDir))) {
    const taken = `wheelhouse: ${alreadyRunning(dataDir)}`
    if (!hasHandedOver) return failWith(taken)
    if (showFile) return exitWith(0, `wheelhouse: ${showFile} was handed to the Wheelhouse that is already running.`)
    return exitWith(1, taken)
  }
  startLogging(dataDir)
  if (launch.packNotice) console.warn(`wheelhouse: ${launch.packNotice}`)
  void app.whenReady().then(() => {
    const wheelhouse = startDesktop(launch, dataDir)
    openShowFilesWith((path) => wheelhouse.openFile(path))
  })
}

// Electron holds back `ready` until this module has run, and the data folder must be set before that.
await start()
