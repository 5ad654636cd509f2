import { app, powerMonitor, screen, type WebContents } from 'electron'
import { release } from 'node:os'
import { version } from '../../package.json'
import { log, openLog, writeLogNow } from './log'

const ERROR_LEVEL = 3

const pageOf = (contents: WebContents): string =>
  (!contents.isDestroyed() && /^app:\/\/\w+\/(\w+)\//.exec(contents.getURL())?.[1]) || 'unnamed'

function logDisplays(): void {
  const displays = screen
    .getAllDisplays()
    .map(({ bounds: { x, y, width, height }, scaleFactor }) => `${width}x${height} at ${x},${y} (x${scaleFactor})`)
  log(`Displays: ${displays.join('; ')}`)
}

function logPageErrors(contents: WebContents): void {
  // Electron 33 gives the level and the text as arguments, and 45 in the event.
  contents.on('console-message', (...[event, level, text]) => {
    if (event.level === 'error' || level === ERROR_LEVEL)
      log(`Error in the ${pageOf(contents)} window: ${event.message ?? text}`)
  })
  contents.on('unresponsive', () => log(`The ${pageOf(contents)} window hung.`))
}

/** Logs errors, crashes, display changes and sleep. It does not change how they are handled. */
export function startLogging(dataDir: string): void {
  openLog(dataDir)
  const { electron, chrome, node } = process.versions
  const system = `${process.platform} ${release()} ${process.arch}`
  log(`Wheelhouse ${version} started: Electron ${electron}, Chromium ${chrome}, Node ${node}, ${system}`)

  process.on('uncaughtExceptionMonitor', (error: unknown) => log(`Error: ${(error as Error | null)?.stack ?? error}`))
  // Electron reports a rejection that nothing handles as a warning.
  process.on('warning', ({ name, message }) => log(`${name}: ${message}`))
  process.on('exit', (code) => {
    log(`Wheelhouse ended with code ${code}.`)
    writeLogNow()
  })
  app.on('web-contents-created', (_event, contents) => logPageErrors(contents))
  app.on('render-process-gone', (_event, contents, { reason, exitCode }) =>
    log(`The ${pageOf(contents)} window crashed: ${reason}, code ${exitCode}.`),
  )
  app.on('child-process-gone', (_event, { type, reason, exitCode }) =>
    log(`The ${type} process ended: ${reason}, code ${exitCode}.`),
  )
  void app.whenReady().then(() => {
    logDisplays()
    screen.on('display-added', logDisplays).on('display-removed', logDisplays)
    screen.on('display-metrics-changed', logDisplays)
    powerMonitor.on('suspend', () => log('The computer went to sleep.'))
    powerMonitor.on('resume', () => log('The computer woke.'))
  })
}
