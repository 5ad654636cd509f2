import { defineConfig } from '@playwright/test'
import suite from '../../playwright.config'

export default defineConfig({
  ...suite,
  projects: undefined,
  workers: 1,
  testDir: '.',
  testMatch: 'screenshots.ts',
  // Playwright empties this folder, so it must not hold the pictures.
  outputDir: '../../test-results/screenshots-run',
  timeout: 900_000,
})
