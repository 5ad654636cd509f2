import { defineConfig } from '@playwright/test'
import { chromiumPath } from './e2e/support/chromium.js'

/** These wait on no clock, so they can run slowly beside the others where there is a spare desktop. */
const UNHURRIED =
  /\/(builder|importing|library|own-puzzles|second-screens|secrecy|security|pictures\/(fonts|layout|stillness|wheel))\.spec\.ts$/

const WEB = /\/e2e\/web\/.*\.spec\.ts$/

export default defineConfig({
  testDir: 'e2e',
  // A desktop has one keyboard focus.
  workers: process.env.SPARE_DISPLAY ? 2 : 1,
  projects: [
    { name: 'live', testIgnore: [UNHURRIED, WEB], workers: 1 },
    { name: 'unhurried', testMatch: UNHURRIED, workers: 1, expect: { timeout: 60_000 } },
    { name: 'web', testMatch: WEB, workers: 1 },
  ],
  use: { launchOptions: { executablePath: chromiumPath, args: ['--disable-gpu', '--disable-quic'] } },
  // Only to end a hang. A busy machine runs a test three times as slowly as a quiet one.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
})
