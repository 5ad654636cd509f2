import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, rmSync } from 'node:fs'
import { constants, setPriority } from 'node:os'
import { join } from 'node:path'
import { chromiumPath } from '../e2e/support/chromium.js'
import { findElectron } from './find-electron.js'
import { buildIfNeeded, installIfNeeded, lacksDisplay, ROOT } from './provision.js'

const allowsSkips = !process.argv.includes('--no-skips')
const skipped = []

/** Runs a script and says whether it passed. A quiet one prints only when it is done, so that lines do not mingle. */
async function run(args, { env, isQuiet, priority }) {
  const stdio = isQuiet ? 'pipe' : 'inherit'
  const child = spawn(process.execPath, args, { cwd: ROOT, stdio, env: { ...process.env, ...env } })
  if (priority) setPriority(child.pid, priority)
  const output = []
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (chunk) => output.push(chunk))
  const [status] = await once(child, 'close')
  process.stdout.write(Buffer.concat(output))
  return status === 0
}

/** They take only the time that the windows leave idle. */
function runUnits() {
  return run(['node_modules/vitest/vitest.mjs', 'run'], { isQuiet: true, priority: constants.priority.PRIORITY_LOW })
}

/** The Playwright projects that this machine can run. */
function chooseProjects() {
  const problem = lacksDisplay() ? 'There is no display (DISPLAY is not set).' : findElectron().problem
  if (problem) skipped.push(`every test on real Electron (e2e/). ${problem}`)
  if (!chromiumPath) skipped.push('every test in a browser (e2e/web/). There is no Chromium on PATH.')
  return [...(problem ? [] : ['electron']), ...(chromiumPath ? ['web'] : [])]
}

/** Each project has a Playwright of its own, since a browser needs no desktop and so need not wait for one. */
async function runProject(name, index) {
  const report = join(ROOT, 'test-results', `${name}.json`)
  rmSync(report, { force: true })
  const args = ['node_modules/@playwright/test/cli.js', 'test', '--reporter=list,json', `--project=${name}`]
  const hasPassed = await run(args, { env: { PLAYWRIGHT_JSON_OUTPUT_FILE: report }, isQuiet: index > 0 })
  const count = hasPassed ? JSON.parse(readFileSync(report, 'utf8')).stats.skipped : 0
  if (count > 0) skipped.push(`${count} tests on real Electron that need the two-screen desktop of docs/testing.md.`)
  return hasPassed
}

installIfNeeded()
buildIfNeeded()
const results = await Promise.all([runUnits(), ...chooseProjects().map(runProject)])

const rule = '!'.repeat(80)
if (skipped.length > 0) console.error(`\n${rule}\n${skipped.map((what) => `SKIPPED: ${what}\n`).join('')}${rule}\n`)
process.exitCode = results.every(Boolean) && (allowsSkips || skipped.length === 0) ? 0 : 1
