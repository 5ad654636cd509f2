import { spawnSync } from 'node:child_process'
import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { buildIfNeeded, findElectron, installIfNeeded, lacksDisplay, ROOT } from './provision.js'

const REPORT = join(ROOT, 'test-results', 'report.json')
const allowsSkips = !process.argv.includes('--no-skips')

function run(script, ...args) {
  const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: REPORT }
  return (
    spawnSync(process.execPath, [join('node_modules', script), ...args], { cwd: ROOT, stdio: 'inherit', env })
      .status === 0
  )
}

function runOnElectron() {
  const problem = findElectron().problem ?? (lacksDisplay() ? 'There is no display (DISPLAY is not set).' : null)
  if (problem) return { passed: true, skipped: `every test on real Electron (e2e/). ${problem}` }

  rmSync(REPORT, { force: true })
  const passed = run('@playwright/test/cli.js', 'test', '--reporter=list,json')
  const count = passed ? JSON.parse(readFileSync(REPORT, 'utf8')).stats.skipped : 0
  return {
    passed,
    skipped: count > 0 && `${count} tests on real Electron that need the two-screen desktop of docs/testing.md.`,
  }
}

installIfNeeded()
buildIfNeeded()
const unitsPassed = run('vitest/vitest.mjs', 'run')
const { passed, skipped } = runOnElectron()

if (skipped) console.error(`\n${'!'.repeat(80)}\nSKIPPED: ${skipped}\n${'!'.repeat(80)}\n`)
process.exit(unitsPassed && passed && (allowsSkips || !skipped) ? 0 : 1)
