import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, rmSync } from 'node:fs'
import { constants, setPriority } from 'node:os'
import { join } from 'node:path'
import { buildIfNeeded, findElectron, installIfNeeded, lacksDisplay, ROOT } from './provision.js'

const REPORT = join(ROOT, 'test-results', 'report.json')
const allowsSkips = !process.argv.includes('--no-skips')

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

async function runOnElectron() {
  const problem = findElectron().problem ?? (lacksDisplay() ? 'There is no display (DISPLAY is not set).' : null)
  if (problem) return { passed: true, skipped: `every test on real Electron (e2e/). ${problem}` }

  rmSync(REPORT, { force: true })
  const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: REPORT }
  const args = ['node_modules/@playwright/test/cli.js', 'test', '--reporter=list,json']
  const [status] = await once(spawn(process.execPath, args, { cwd: ROOT, stdio: 'inherit', env }), 'close')
  const passed = status === 0
  const count = passed ? JSON.parse(readFileSync(REPORT, 'utf8')).stats.skipped : 0
  return {
    passed,
    skipped: count > 0 && `${count} tests on real Electron that need the two-screen desktop of docs/testing.md.`,
  }
}

installIfNeeded()
buildIfNeeded()
const [unitsPassed, { passed, skipped }] = await Promise.all([runUnits(), runOnElectron()])

if (skipped) console.error(`\n${'!'.repeat(80)}\nSKIPPED: ${skipped}\n${'!'.repeat(80)}\n`)
process.exitCode = unitsPassed && passed && (allowsSkips || !skipped) ? 0 : 1
