import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'e2e',
  // There is one desktop, with one keyboard focus.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: 'list',
})
