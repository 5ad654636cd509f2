import { defineConfig } from 'vitest/config'
import unit from '../../../vitest.config.ts'

export default defineConfig({
  ...unit,
  test: {
    ...unit.test,
    include: ['e2e/soak/headless/*.soak.ts'],
    testTimeout: 3_600_000,
    maxWorkers: 1,
    disableConsoleIntercept: true,
    reporters: 'verbose',
  },
})
