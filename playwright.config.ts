import { defineConfig } from '@playwright/test'
import { chromiumPath } from './e2e/support/chromium.js'

const WEB = /\/e2e\/web\/.*\.spec\.ts$/

export default defineConfig({
  testDir: 'e2e',
  // A desktop has one keyboard focus.
  workers: process.env.SPARE_DISPLAY ? 2 : 1,
  // Test by test, so that the workers finish together.
  fullyParallel: true,
  projects: [
    { name: 'electron', testIgnore: WEB, outputDir: 'test-results/electron' },
    { name: 'web', testMatch: WEB, outputDir: 'test-results/web', workers: 1 },
  ],
  use: { launchOptions: { executablePath: chromiumPath, args: ['--disable-gpu', '--disable-quic'] } },
  // Only to end a hang. A busy machine runs a test three times as slowly as a quiet one.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
})
