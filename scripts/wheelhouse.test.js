import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { build } from 'vite'
import { afterAll, beforeAll, expect, test } from 'vitest'

const COUNT = 5000
let copy

// A packed copy, with no Electron and no node_modules.
beforeAll(async () => {
  copy = mkdtempSync(join(tmpdir(), 'wheelhouse-'))
  for (const path of ['scripts', 'data', 'package.json']) cpSync(path, join(copy, path), { recursive: true })
  await build({
    configFile: 'vitest.config.ts',
    logLevel: 'silent',
    ssr: { noExternal: true },
    build: { ssr: 'main/cli/check.ts', outDir: join(copy, 'out/main') },
  })
  writeFileSync(join(copy, 'long.txt'), Array.from({ length: COUNT }, (_, index) => `Thing: Room ${index}`).join('\n'))
})

afterAll(() => rmSync(copy, { recursive: true }))

const start = (...args) => spawn(process.execPath, ['scripts/wheelhouse.js', 'check', ...args], { cwd: copy, env: {} })

test('a pipe gets the whole of a long report', async () => {
  const child = start('--json', 'long.txt')
  const [stdout, [code]] = await Promise.all([text(child.stdout), once(child, 'close')])
  expect(JSON.parse(stdout).puzzles).toHaveLength(COUNT)
  expect(code).toBe(0)
})

test('a reader that leaves early is no error', async () => {
  const child = start('long.txt')
  child.stdout.once('data', () => child.stdout.destroy())
  expect(await Promise.all([text(child.stderr), once(child, 'close')])).toEqual(['', [0, null]])
})

test('it exits with 1 where no puzzle was read', async () => {
  expect(await once(start('absent.csv'), 'exit')).toEqual([1, null])
})
