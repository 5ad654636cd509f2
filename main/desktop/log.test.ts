import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { log, logFileIn, MAX_LOG_BYTES, openLog, withoutSecrets, writeLogNow } from './log'

let folder, file
const written = () => readFileSync(file, 'utf8')
const eventually = (check) => vi.waitFor(check, { timeout: 60_000 })

/** Lets the wait pass, and the library load. */
async function pass() {
  await vi.runOnlyPendingTimersAsync()
  await vi.dynamicImportSettled()
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout'] })
  folder = mkdtempSync(join(tmpdir(), 'wheelhouse-'))
  file = logFileIn(folder)
  openLog(folder)
})

afterEach(async () => {
  await pass()
  vi.useRealTimers()
  rmSync(folder, { recursive: true, maxRetries: 5 })
})

test('a line touches no disk until later, and a repeat is left out', async () => {
  for (const text of ['One, 100%d {y}', 'Two', 'Two']) log(text)
  expect(readdirSync(folder)).toEqual([])
  await pass()
  await eventually(() => expect(written()).toMatch(/^\d{4}-\S+Z One, 100%d \{y\}\r?\n\S+ Two\r?\n$/))
})

test('an exit writes what is waiting', () => {
  log('See http://127.0.0.1/buzzer#secret now')
  writeLogNow()
  expect(written()).toMatch(/Z See \[link\] now\r?\n$/)
})

test('an exit straight after a write in the background finds those lines on the disk, and adds its own', async () => {
  log('Earlier')
  await pass()
  await eventually(() => expect(written()).toContain('Earlier'))
  log('Just before')
  vi.runOnlyPendingTimers()
  // Only promises settle here, so a write that waits for the disk has no time to land.
  for (let turn = 0; turn < 10; turn++) await Promise.resolve()
  log('Last')
  writeLogNow()
  expect(written()).toMatch(/Earlier\r?\n\S+ Just before\r?\n\S+ Last\r?\n$/)
})

test('a full file is set aside, in place of the one before', async () => {
  const old = join(dirname(file), 'wheelhouse.old.log')
  mkdirSync(dirname(file))
  writeFileSync(old, 'Oldest')
  writeFileSync(file, '.'.repeat(MAX_LOG_BYTES + 1))
  log('Newest')
  await pass()
  await eventually(() => expect(written()).toMatch(/^\S+ Newest\r?\n$/))
  expect(statSync(old).size).toBe(MAX_LOG_BYTES + 1)
  expect(readdirSync(dirname(file))).toHaveLength(2)
})

test('a flood is cut short', () => {
  for (let count = 0; count < 1000; count++) log(`${count} ${'long '.repeat(1000)}`)
  writeLogNow()
  expect(written()).toMatch(/^\S+ 0 long/)
  expect(statSync(file).size).toBeLessThan(MAX_LOG_BYTES / 2)
})

const FAULTS = {
  'a folder that cannot be made': () => writeFileSync(dirname(file), ''),
  ...(existsSync('/dev/full') && { 'a full disk': () => (mkdirSync(dirname(file)), symlinkSync('/dev/full', file)) }),
}

test.each(Object.keys(FAULTS))('%s throws nothing, and the log goes on once there is room', async (fault) => {
  FAULTS[fault]()
  log(`Behind ${fault}`)
  await pass()
  log(`At the end, with ${fault}`)
  expect(writeLogNow).not.toThrow()
  rmSync(dirname(file), { recursive: true })
  log(`After ${fault}`)
  writeLogNow()
  expect(written()).toContain(`After ${fault}`)
})

test("a parser's error does not bring the answer with it", () => {
  for (const text of ['{"answer":PAPER HAT}', '[\n"PAPER HAT",\n]', 'PAPER HAT']) {
    expect(() => JSON.parse(text)).toThrow(/PAPER|HAT/)
    try {
      JSON.parse(text)
    } catch (error) {
      expect(withoutSecrets(error.stack)).not.toMatch(/PAPER|HAT/)
    }
  }
})

test.each([
  ['Could not keep “Paper hat”.', 'Could not keep [quote].'],
  ['ws://127.0.0.1:8080/socket?key=abc failed', '[link] failed'],
  ['Refused Zk3-9_aQ0pLmN8xYw2TbVg.', 'Refused [token].'],
  ['Refused 9f86d081884c7d659a2feaa0c55ad015', 'Refused [token]'],
])('%s is logged as %s', (text, logged) => expect(withoutSecrets(text)).toBe(logged))

test.each([
  'at Station.dispatch (file:///opt/Wheelhouse/resources/app.asar/out/main/desktop.js:10:5)',
  'Cannot open /home/ann/shows/2026-12-25T19-00-00-000Z-ab12.jsonl: the disk is full.',
  'UnhandledPromiseRejectionWarning: ERR_WORKER_OUT_OF_MEMORY',
])('%s is logged whole', (text) => expect(withoutSecrets(text)).toBe(text))
