import { defineConfig } from '@playwright/test'
import { IS_SLICE } from './size'

const SPARE = process.env.SPARE_DISPLAY ? ['**/kills.soak.ts'] : []

export default defineConfig({
  // A desktop has one keyboard focus and one projector. The kills are half of the work, and take a spare one if they can.
  workers: 3,
  projects: [
    { name: 'headless', testMatch: '**/headless.soak.ts' },
    { name: 'spare', testMatch: SPARE },
    {
      name: 'desktop',
      testMatch: '*.soak.ts',
      testIgnore: ['**/headless.soak.ts', '**/headless/**', ...SPARE],
      workers: 1,
    },
  ],
  grep: IS_SLICE ? /@slice/ : undefined,
  // Only to end a hang.
  timeout: IS_SLICE ? 300_000 : 3_600_000,
  expect: { timeout: 60_000 },
  forbidOnly: true,
  outputDir: '../../test-results/soak',
  reporter: 'list',
})
