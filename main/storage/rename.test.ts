import { expect, test } from 'vitest'
import { rename } from './rename'

/** Stands in for a system that refuses the first few renames. */
function systemOf(platform, refusals) {
  const system = {
    platform,
    tries: 0,
    renameSync() {
      if (++system.tries <= refusals) throw Object.assign(new Error('operation not permitted'), { code: 'EPERM' })
    },
  }
  return system
}

test('on Windows a rename that an antivirus holds up is tried again', () => {
  const system = systemOf('win32', 2)
  rename('draft', 'results.csv', true, system)
  expect(system.tries).toBe(3)
})

test.each([true, false])('a file that stays open in another program is named (waiting: %s)', (mayWait) => {
  const system = systemOf('win32', Infinity)
  expect(() => rename('draft', 'results.csv', mayWait, system)).toThrow('another program has results.csv open')
  expect(system.tries).toBe(mayWait ? 7 : 1)
})

test('elsewhere a refusal is final', () => {
  expect(() => rename('draft', 'results.csv', true, systemOf('linux', 1))).toThrow('operation not permitted')
})
