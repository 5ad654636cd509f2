import { app } from 'electron'
import { writeSync } from 'node:fs'
import { join } from 'node:path'
import { preflight } from '../cli/preflight'
import { alreadyRunning, claimFolder } from '../storage/folder-lock'
import { APP_ROOT } from './paths'
import { registerScheme } from './protocol'
import { startDesktop } from './start'

/** From source, the app's path and Electron's own switches come before the user's. */
function userArguments(): string[] {
  const args = process.argv.slice(1)
  if (!process.defaultApp) return args
  const appPath = args.findIndex(
    (arg, index) => !arg.startsWith('-') && !['-r', '--require'].includes(args[index - 1] ?? ''),
  )
  return args.slice(appPath + 1)
}

function exitWith(exitCode: number, text: string): never {
  writeSync(exitCode === 0 ? 1 : 2, `${text}\n`)
  process.exit(exitCode)
}

async function start(): Promise<void> {
  registerScheme()
  const result = await preflight(userArguments(), APP_ROOT)
  if (!('launch' in result)) return exitWith(result.exitCode, result.text)
  const { launch } = result
  const dataDir = launch.dataDir ?? app.getPath('userData')
  app.setPath('userData', dataDir)
  app.setPath('sessionData', join(dataDir, 'browser'))

  // Before any journal is opened: two writers would ruin it.
  if (!app.requestSingleInstanceLock() || !(await claimFolder(dataDir))) return exitWith(1, alreadyRunning(dataDir))
  if (launch.packNotice) console.warn(`wheelhouse: ${launch.packNotice}`)
  void app.whenReady().then(() => startDesktop(launch, dataDir))
}

// Electron holds back `ready` until this module has run, and the data folder must be set before that.
await start()
