import { existsSync, readFileSync } from 'node:fs'
import { delimiter, join, relative, resolve } from 'node:path'
import { buildIfNeeded, fail, installIfNeeded, ROOT } from './provision.js'

const SYSTEM = { linux: 'linux', darwin: 'mac', win32: 'win' }[process.platform]
const DOWNLOAD_FAILURE = /ENOTFOUND|EAI_AGAIN|ECONN|ETIMEDOUT|ENETUNREACH|response code|status code|fetch failed/i

/** In words, since electron-builder's own are a page long. */
function causeOf(error, download) {
  const text = String(error?.message ?? error).trim()
  const [line] = text.split('\n')
  return DOWNLOAD_FAILURE.test(`${error?.code} ${text}`) ? `${download} could not be downloaded (${line})` : line
}

function ownElectron() {
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (!folder) return {}
  const file = join(folder, 'version')
  if (!existsSync(file))
    fail(`ELECTRON_OVERRIDE_DIST_PATH is set to ${folder}, but there is no Electron in that folder.`)
  return { electronDist: resolve(folder), electronVersion: readFileSync(file, 'utf8').trim().replace(/^v/, '') }
}

/** It saves a download, so a tar.gz can be made with no network. */
function useSystem7zip() {
  const found = (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => resolve(folder, '7za'))
    .find(existsSync)
  if (found) process.env.ELECTRON_BUILDER_7ZIP_PATH ??= found
}

if (!SYSTEM) fail(`Packages can be made on Linux, macOS and Windows, and this is ${process.platform}.`)
const electron = ownElectron()
installIfNeeded()
buildIfNeeded()
if (SYSTEM === 'linux') useSystem7zip()
// The highest level takes minutes more, to save a few percent.
process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '5'

const { build } = await import('electron-builder')
const { getConfig } = await import('app-builder-lib/out/util/config/config.js')
const known = (await getConfig(ROOT, null, null))[SYSTEM].target
const asked = process.argv.slice(2)
const unknown = asked.find((target) => target !== 'dir' && !known.includes(target))
if (unknown) fail(`There is no target called ${JSON.stringify(unknown)} here. Choose from dir, ${known.join(', ')}.`)

const make = (target, { config, ...options }) =>
  build({ projectDir: ROOT, publish: 'never', [SYSTEM]: [target], config: { ...electron, ...config }, ...options })

let folder
await make('dir', { config: { afterPack: ({ appOutDir }) => void (folder = appOutDir) } }).catch((error) =>
  fail(`Nothing was packaged: ${causeOf(error, 'Electron (ELECTRON_OVERRIDE_DIST_PATH can name a copy)')}.`),
)
const prepackaged = SYSTEM === 'mac' ? join(folder, 'Wheelhouse.app') : folder

// One at a time, so that a target whose tools are out of reach does not take the others with it.
const made = [prepackaged]
const missed = []
for (const target of asked.length > 0 ? asked.filter((each) => each !== 'dir') : known) {
  await make(target, { prepackaged }).then(
    (files) => made.push(...files.filter((file) => !file.endsWith('.blockmap'))),
    (error) => missed.push(`Could not make ${target}: ${causeOf(error, "electron-builder's tool for it")}.`),
  )
}

console.log(['', ...made.map((path) => `Made ${relative(ROOT, path)}`), ...missed].join('\n'))
if (electron.electronDist)
  console.log(`These hold Electron ${electron.electronVersion}, from ${electron.electronDist}.`)
// Not by `process.exitCode`, which an exit hook of electron-builder's overrides.
if (asked.length > 0 && missed.length > 0) fail('Not all that was asked for could be made.')
