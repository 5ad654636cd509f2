import { spawn } from 'node:child_process'
import { dirname, join } from 'node:path'
import { findElectron } from './find-electron.js'
import { buildIfNeeded, fail, installIfNeeded, lacksDisplay, ROOT } from './provision.js'

// npm runs this from the package's folder, but a path in a flag is relative to where the user stands.
process.chdir(process.env.INIT_CWD ?? '.')
const asksToServe = process.argv[2] === 'serve'
const args = process.argv.slice(asksToServe ? 3 : 2)

installIfNeeded()
buildIfNeeded()

const { preflight } = await import('../out/main/preflight.js')
const { launch, exitCode, text } = await preflight(args, ROOT)
if (exitCode !== undefined) {
  console[exitCode === 0 ? 'log' : 'error'](text)
  process.exit(exitCode)
}

async function runInBrowser(why) {
  if (why) console.error(`wheelhouse: ${why}\nThe show runs in a browser instead.`)
  const { serve } = await import('../out/main/serve.js')
  await serve(launch, ROOT).catch((error) => fail(error.message))
}

function runElectron(path) {
  const switches = [
    // Wayland does not let a program put a window on a chosen display.
    process.platform === 'linux' && '--ozone-platform=x11',
    process.getuid?.() === 0 && '--no-sandbox',
  ].filter(Boolean)

  // An editor's terminal may set this, and it would turn Electron into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
  const electron = spawn(path, [...switches, ROOT, ...args], { env, stdio: ['inherit', 'inherit', 'pipe'] })

  let [sandboxFailed, displayFailed] = [false, false]
  electron.stderr.on('data', (chunk) => {
    sandboxFailed ||= /SUID sandbox helper|No usable sandbox/.test(chunk)
    displayFailed ||= /Missing X server/.test(chunk)
    process.stderr.write(chunk)
  })
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => electron.kill(signal))
  electron.on('error', (error) => fail(`Electron did not start: ${error.message}.`))
  electron.on('close', (code) => {
    const helper = join(dirname(path), 'chrome-sandbox')
    if (sandboxFailed)
      fail(
        `This system blocks Electron's sandbox. Run this once, then start again:\n  sudo chown root "${helper}" && sudo chmod 4755 "${helper}"`,
      )
    if (displayFailed) void runInBrowser(`The display ${process.env.DISPLAY} does not answer.`)
    else process.exit(code ?? 1)
  })
}

if (asksToServe) await runInBrowser()
else if (lacksDisplay()) await runInBrowser('There is no display to open a window on (DISPLAY is not set).')
else {
  const { path, problem } = findElectron()
  if (problem) await runInBrowser(problem)
  else runElectron(path)
}
