import { test as base, expect } from '@playwright/test'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import { SWITCHES } from '../support/wheelhouse'
import { cpuMs } from './processes'

const ELECTRON = createRequire(import.meta.url)('electron')
/** Without an output the app prepares no sounds, which a host's machine would. */
const SPEAKERS = '--use-fake-device-for-media-stream'

/** The system's monotonic clock in ms, which is the same in every process. */
export const now = () => Number(process.hrtime.bigint()) / 1e6

/** An Electron app under measurement, reached through `probe.cjs`. */
export class Subject {
  readonly launchedAt = now()
  private readonly child
  private readonly ended
  private readonly awaited = new Map()
  private asked = 0

  constructor(args) {
    const all = [...SWITCHES, SPEAKERS, '-r', resolve('e2e/bench/probe.cjs'), ...args]
    this.child = spawn(ELECTRON, all, { stdio: ['ignore', 'ignore', 'pipe', 'pipe'] })
    let complaints = ''
    this.child.stderr.on('data', (text) => (complaints += text))
    this.ended = once(this.child, 'exit').then(() => {
      for (const settle of this.awaited.values()) settle({ error: `Electron ended.\n${complaints}` })
    })
    createInterface({ input: this.child.stdio[3] })
      .on('error', () => undefined)
      .on('line', (line) => {
        const reply = JSON.parse(line)
        this.awaited.get(reply.id)(reply)
        this.awaited.delete(reply.id)
      })
  }

  get pid() {
    return this.child.pid
  }

  /** Runs `action(browserWindow, argument)` in the main process. */
  inMain(role, action, argument?) {
    return this.ask({ place: 'main', role, action: String(action), argument })
  }

  inPage(role, action, argument?) {
    return this.ask({ place: 'page', role, action: String(action), argument })
  }

  /** Resolves once a frame that holds a match has been painted. */
  shows(role, selector) {
    return this.inPage(
      role,
      async (selector) => {
        do await new Promise(requestAnimationFrame)
        while (!document.querySelector(selector))
        await new Promise((resolve) => setTimeout(resolve))
      },
      selector,
    )
  }

  /** Waits for the board to fill the projector, and for the work that follows a start to end. */
  async settles() {
    await expect.poll(() => this.inPage('board', () => [innerWidth, innerHeight])).toEqual([1920, 1080])
    await sleep(2000)
    await expect.poll(() => coreShare(this.pid, 1500), { timeout: 90_000 }).toBeLessThan(0.1)
  }

  async comeToFront() {
    for (const role of ['board', 'console']) {
      await this.inMain(role, (window) => window.focus())
      await expect.poll(() => this.inMain(role, (window) => window.isFocused())).toBe(true)
    }
  }

  async quit() {
    this.child.stdio[3].end()
    await this.ended
  }

  private async ask(request) {
    const id = ++this.asked
    this.child.stdio[3].write(`${JSON.stringify({ id, ...request })}\n`)
    const { value, error } = await new Promise((resolve) => this.awaited.set(id, resolve))
    if (error) throw new Error(error)
    return value
  }
}

/** The share of one core that a process and its descendants use. */
export async function coreShare(pid, forMs) {
  const before = cpuMs(pid)
  await sleep(forMs)
  return (cpuMs(pid) - before) / forMs
}

/** `launch.app(name)` keeps its data in the folder of that name, so a second launch finds what the first left. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find a fixture's needs.
  launch: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'wheelhouse-'))
    const subjects = []
    const start = (...args) => subjects[subjects.push(new Subject(args)) - 1]
    await use({
      app: (name, ...flags) => start('.', '--data-dir', join(folder, name), ...flags),
      bare: () => start('e2e/bench/relay/main.js', `--user-data-dir=${join(folder, 'bare')}`),
    })
    for (const subject of subjects) await subject.quit()
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  },
})

export { expect }
