import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('..', import.meta.url))

const BUILD_INPUTS = [
  'data/languages',
  'data/licences',
  'docs',
  'main',
  'renderer',
  'shared',
  'resources',
  'scripts/build',
  'LICENSE',
  'README.md',
  'package.json',
  'package-lock.json',
  'electron.vite.config.ts',
]
const BUILD_OUTPUTS = [
  'out/main/desktop.js',
  'out/main/check.js',
  'out/preload/console.cjs',
  'out/renderer/console/index.html',
]

/** A packed copy comes built, and has no sources. */
const isPacked = !existsSync(join(ROOT, 'main'))

export function fail(message) {
  console.error(`wheelhouse: ${message}`)
  process.exit(1)
}

/** Minus infinity for a file that is missing. */
function changedAt(path) {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? -Infinity
  return Math.max(stats.mtimeMs, ...readdirSync(path).map((name) => changedAt(join(path, name))))
}

function isStale(outputs, inputs) {
  const times = (paths) => paths.map((path) => changedAt(join(ROOT, path)))
  return Math.min(...times(outputs)) < Math.max(...times(inputs))
}

/** Says nothing unless it fails. */
function npm(args, failure) {
  const [program, ...first] = process.env.npm_execpath ? [process.execPath, process.env.npm_execpath] : ['npm']
  const shell = program === 'npm' && process.platform === 'win32'
  const { status, stdout, stderr } = spawnSync(program, [...first, ...args], { cwd: ROOT, encoding: 'utf8', shell })
  if (status === 0) return
  console.error(stdout, stderr)
  fail(failure)
}

export function installIfNeeded() {
  const [major, minor] = process.versions.node.split('.').map(Number)
  if (major < 20 || (major === 20 && minor < 19))
    fail(`Node 20.19 or later is needed, and this is ${process.versions.node}.`)
  if (isPacked || !isStale(['node_modules/.package-lock.json'], ['package-lock.json'])) return
  console.error('Installing what Wheelhouse needs. This happens once, and takes a minute.')
  // `prepare` would come back here. And an outer `npm install -g` or `npm pack --dry-run` passes its flags down.
  const overrides = ['--ignore-scripts', '--global=false', '--dry-run=false']
  npm(
    ['install', '--include=dev', '--no-save', '--no-audit', '--no-fund', ...overrides],
    'The install failed. Check the network, then try again.',
  )
}

export function buildIfNeeded() {
  if (!isPacked && isStale(BUILD_OUTPUTS, BUILD_INPUTS)) npm(['run', 'build'], 'The build failed.')
}

export function lacksDisplay() {
  return process.platform === 'linux' && !process.env.DISPLAY
}
