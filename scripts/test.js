import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, rmSync } from 'node:fs'
import { constants, setPriority } from 'node:os'
import { join } from 'node:path'
import { chromiumPath } from '../e2e/support/chromium.js'
import { findElectron } from './find-electron.js'
import { buildIfNeeded, installIfNeeded, lacksDisplay, ROOT } from './provision.js'

const REPORT = join(ROOT, 'test-results', 'report.json')
const allowsSkips = !process.argv.includes('--no-skips')
const skipped = []

/** They take only the time that the windows leave idle, and print when they are done. */
async function runUnits() {
  const units = spawn(process.execPath, ['node_modules/vitest/vitest.mjs', 'run'], { cwd: ROOT })
  setPriority(units.pid, constants.priority.PRIORITY_LOW)
  const output = []
  for (const stream of [units.stdout, units.stderr]) stream.on('data', (chunk) => output.push(chunk))
  const [status] = await once(units, 'close')
  process.stdout.write(Buffer.concat(output))
  return status === 0
}

/** The Playwright projects that this machine can run. */
function chooseProjects() {
  const problem = lacksDisplay() ? 'There is no display (DISPLAY is not set).' : findElectron().problem
  if (problem) skipped.push(`every test on real Electron (e2e/). ${problem}`)
  if (!chromiumPath) skipped.push('every test in a browser (e2e/web/). There is no Chromium on PATH.')
  return [...(problem ? [] : ['electron']), ...(chromiumPath ? ['web'] : [])]
}

async function runPlaywright() {
  const projects = chooseProjects().map((name) => `--project=${name}`)
  if (projects.length === 0) return true

  rmSync(REPORT, { force: true })
  const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: REPORT }
  const args = ['node_modules/@playwright/test/cli.js', 'test', '--reporter=list,json', ...projects]
  const [status] = await once(spawn(process.execPath, args, { cwd: ROOT, stdio: 'inherit', env }), 'close')
  const count = status === 0 ? JSON.parse(readFileSync(REPORT, 'utf8')).stats.skipped : 0
  if (count > 0) skipped.push(`${count} tests on real Electron that need the two-screen desktop of docs/testing.md.`)
  return status === 0
}

installIfNeeded()
buildIfNeeded()
const results = await Promise.all([runUnits(), runPlaywright()])

const rule = '!'.repeat(80)
if (skipped.length > 0) console.error(`\n${rule}\n${skipped.map((what) => `SKIPPED: ${what}\n`).join('')}${rule}\n`)
process.exitCode = results.every(Boolean) && (allowsSkips || skipped.length === 0) ? 0 : 1
