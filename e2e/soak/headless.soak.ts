import { expect, test } from '@playwright/test'
import { spawn } from 'node:child_process'
import { once } from 'node:events'

// These share the unit tests' drivers and fake time, so Vitest runs them.
test('random shows, computers’ shows and spoilt journals, without windows @slice', async () => {
  const vitest = spawn('npx', ['vitest', 'run', '-c', 'e2e/soak/headless/vitest.config.ts'])
  vitest.stdout.on('data', (text) => process.stdout.write(text))
  vitest.stderr.on('data', (text) => process.stderr.write(text))
  const [exitCode] = await once(vitest, 'close')
  expect(exitCode).toBe(0)
})
