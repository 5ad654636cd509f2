import { defineConfig } from '@playwright/test'
import { IS_SLICE } from './size'

export default defineConfig({
  // The desktop has one keyboard focus and one projector. What needs neither runs beside it.
  workers: 2,
  projects: [
    { name: 'desktop', testMatch: /soak\/(?!headless)[^/]+\.soak\.ts$/, workers: 1 },
    { name: 'headless', testMatch: /soak\/headless\.soak\.ts$/ },
  ],
  grep: IS_SLICE ? /@slice/ : undefined,
  // Only to end a hang.
  timeout: IS_SLICE ? 300_000 : 3_600_000,
  expect: { timeout: 60_000 },
  forbidOnly: true,
  outputDir: '../../test-results/soak',
  reporter: 'list',
})
