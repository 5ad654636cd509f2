import { spawnSync } from 'node:child_process'
import { existsSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

const PROGRAMS = { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' }
const WAY_ROUND = 'Or set ELECTRON_OVERRIDE_DIST_PATH to a folder that holds Electron 33 or later.'

/** Where Electron's package notes its program's name after a download. In an installed copy it lies beside this one. */
function pathFile() {
  const folders = createRequire(import.meta.url).resolve.paths('electron')
  const folder = folders.map((each) => join(each, 'electron')).find(existsSync)
  return folder && join(folder, 'path.txt')
}

function findIn(folder, platform) {
  const program = PROGRAMS[platform] ?? 'electron'
  const path = join(folder, program)
  if (!existsSync(path))
    return { problem: `ELECTRON_OVERRIDE_DIST_PATH is set to ${folder}, but there is no Electron in that folder.` }
  try {
    // Playwright asks the package, which without this note looks for Linux's name.
    if (platform in PROGRAMS) writeFileSync(pathFile(), program, { flag: 'wx' })
  } catch {
    // The note is there already, or cannot be written. The app starts without it.
  }
  return { path }
}

/** The first error that the downloader printed, and what to do about it. */
export function whyNoDownload(stderr, env = process.env, node = process.versions.node) {
  const cause = /^\s*\w*Error(?: \[\w+\])?: (.+)$/m.exec(stderr)?.[1].replace(/\.\s*$/, '')
  const [major, minor] = node.split('.').map(Number)
  const advice = [
    /application control|native binding|\.node\b/i.test(stderr)
      ? 'The system has blocked the tool that unpacks it, as Smart App Control does.'
      : 'Check the network.',
    (env.HTTPS_PROXY || env.https_proxy) &&
      !env.ELECTRON_GET_USE_PROXY &&
      'Behind a proxy, set ELECTRON_GET_USE_PROXY=1.',
    (major < 22 || (major === 22 && minor < 12)) && `Its downloader asks for Node 22.12, and this is ${node}.`,
  ]
  return ['Electron could not be downloaded.', cause && `The cause: ${cause}.`, ...advice, WAY_ROUND]
    .filter(Boolean)
    .join(' ')
}

/** Electron's package downloads its program on first use. */
export function findElectron(platform = process.platform) {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (override) return findIn(override, platform)
  if (pathFile() && !existsSync(pathFile())) console.log('Downloading Electron.')
  const options = { cwd: dirname(fileURLToPath(import.meta.url)), encoding: 'utf8' }
  const { status, stdout, stderr } = spawnSync(process.execPath, ['-p', 'require("electron")'], options)
  const path = stdout.trim().split('\n').at(-1)
  return status === 0 && existsSync(path) ? { path } : { problem: whyNoDownload(stderr) }
}
