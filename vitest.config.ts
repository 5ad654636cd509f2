import { resolve } from 'node:path'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  resolve: { alias: { '@shared': resolve('shared') } },
  test: {
    include: ['{main,shared,renderer,scripts}/**/*.test.{ts,js}'],
    testTimeout: 300_000,
    hookTimeout: 300_000,
    isolate: false,
  },
})
