import { spawnSync } from 'node:child_process'
import { findElectron } from './find-electron.js'
import { buildIfNeeded, fail, installIfNeeded, lacksDisplay, ROOT } from './provision.js'

installIfNeeded()
buildIfNeeded()
const problem = findElectron().problem ?? (lacksDisplay() ? 'There is no display (DISPLAY is not set).' : null)
if (problem) fail(problem)

// Other arguments go to Playwright, so `-- --grep worst` photographs only those tours.
const playwright = ['node_modules/@playwright/test/cli.js', 'test', '--config', 'e2e/pictures/screenshots.config.ts']
const { status } = spawnSync(process.execPath, [...playwright, ...process.argv.slice(2)], {
  cwd: ROOT,
  stdio: 'inherit',
})
if (status !== 0) fail('Not every picture could be taken.')
console.log('The tours are in test-results/screenshots. The README’s are in docs/images.')
