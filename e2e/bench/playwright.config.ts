import { defineConfig } from '@playwright/test'

export default defineConfig({
  testMatch: '*.bench.ts',
  globalSetup: './report.ts',
  workers: 1,
  timeout: 600_000,
  expect: { timeout: 30_000 },
  outputDir: '../../test-results',
  reporter: 'list',
})
