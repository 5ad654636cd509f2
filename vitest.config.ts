import { resolve } from 'node:path'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  resolve: { alias: { '@shared': resolve('shared') } },
  test: { include: ['{main,shared,renderer,scripts}/**/*.test.{ts,js}'], testTimeout: 120_000, isolate: false },
})
