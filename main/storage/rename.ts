import { renameSync } from 'node:fs'
import { basename } from 'node:path'
import { errorCode, Problem } from '../common/problem'

/** How Windows refuses to rename a file, or onto one, that another program has open. */
const IN_USE = ['EPERM', 'EACCES', 'EBUSY']
const WAITS_MS = [10, 20, 40, 80, 160, 320]

const SYSTEM = { platform: process.platform, renameSync }

const sleep = (ms: number): unknown => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms)

/**
 * On Windows an antivirus holds each new file for a moment, so a refusal is tried again. The graceful-fs package does
 * this only for the asynchronous rename.
 */
export function rename(from: string, to: string, mayWait = true, system = SYSTEM): void {
  for (let attempt = 0; ; attempt++) {
    try {
      return system.renameSync(from, to)
    } catch (error) {
      if (system.platform !== 'win32' || !IN_USE.includes(errorCode(error))) throw error
      const wait = mayWait ? WAITS_MS[attempt] : undefined
      if (wait === undefined) throw new Problem(`another program has ${basename(to)} open`, { cause: error })
      sleep(wait)
    }
  }
}
