import { defineConfig } from '@playwright/test'

export default defineConfig({
  testMatch: '*.bench.ts',
  workers: 1,
  timeout: 600_000,
  outputDir: '../../test-results',
  reporter: 'list',
})
