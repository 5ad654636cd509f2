import { test as base, expect } from '@playwright/test'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { WebSocket } from 'ws'
import { economise, hurryAnimations } from './economies'
import { paceInput } from './pace'

const touch = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true })
export const PHONE = touch(390, 844)
export const TABLET = touch(1180, 820)
export const LAPTOP = { viewport: { width: 1366, height: 768 } }
export const SMALL_TV = { viewport: { width: 960, height: 540 } }

/** Pages in a browser, and the control API, for a server whose links are known. */
export class Screens {
  /** `host`, `board` and `buzzer`. */
  links
  token
  errors = []
  contexts = []
  /** See `UNWATCHED`. */
  economies

  constructor(readonly browser) {}

  get origin() {
    return new URL(this.links.host).origin
  }

  /** On a device of its own. `prepare(page)` runs before the page loads. */
  async open(link, device = LAPTOP, prepare?) {
    const context = await this.browser.newContext(device)
    this.contexts.push(context)
    if (this.economies) await context.addInitScript(economise, this.economies)
    const page = await context.newPage()
    paceInput(page)
    page.on('pageerror', (error) => this.errors.push(error.stack))
    page.on('console', (message) => /Content Security Policy/.test(message.text()) && this.errors.push(message.text()))
    await prepare?.(page)
    await page.goto(link)
    if (this.economies?.motion) await hurryAnimations(page)
    return page
  }

  request(path, options = {}) {
    return fetch(this.origin + path, { ...options, headers: { authorization: `Bearer ${this.token}` } })
  }

  async state() {
    return (await this.request('/api/state')).json()
  }

  /** Each is a command, or just its type. Any refusal fails the test. */
  async command(...commands) {
    for (const each of commands) {
      const body = JSON.stringify(typeof each === 'string' ? { type: each } : each)
      expect(await (await this.request('/api/command', { method: 'POST', body })).json()).toMatchObject({ ok: true })
    }
  }

  /** A phone that is only a socket. */
  async connect(device) {
    const token = new URL(this.links.buzzer).searchParams.get('token')
    const socket = new WebSocket(`${this.origin}/api/socket?token=${token}&device=${device}`).on('error', () => {})
    await once(socket, 'message')
    return socket
  }

  /** Returns the phone's socket. */
  async askForSeat(name, device = name) {
    const socket = await this.connect(device)
    socket.send(JSON.stringify({ command: { type: 'ask-for-seat', name } }))
    return socket
  }

  /** Says yes to the phone that asks for this name. */
  async approve(name) {
    const asking = async () =>
      (await this.state()).network.devices.find(({ player }) => player?.state === 'asking' && player.name === name)
    await expect.poll(asking).toBeTruthy()
    await this.command({ type: 'answer-phone', deviceId: (await asking()).id, accept: true })
  }

  async close() {
    for (const context of this.contexts.splice(0)) await context.close()
  }
}

/** `wheelhouse serve`, as a user runs it. */
export class Served extends Screens {
  dataDir = mkdtempSync(join(tmpdir(), 'wheelhouse-'))
  child
  printed = ''

  start(...args) {
    return this.startBy(['scripts/wheelhouse.js', 'serve'], {}, args)
  }

  async startBy(script, env, args) {
    const port = args.includes('--port') ? [] : ['--port', '0']
    const all = [...script, ...port, '--data-dir', this.dataDir, ...args]
    this.printed = ''
    this.child = spawn(process.execPath, all, { env: { ...process.env, LC_ALL: 'en_US.UTF-8', ...env } })
    for (const stream of [this.child.stdout, this.child.stderr]) stream.on('data', (chunk) => (this.printed += chunk))
    await expect.poll(() => this.printed, { intervals: [50] }).toMatch(/^Token: \w+\n/m)
    this.readLinks()
  }

  /** The latest that were printed. */
  readLinks() {
    const line = (name) => [...this.printed.matchAll(new RegExp(`^${name}: (\\S+)$`, 'gm'))].at(-1)[1]
    this.links = { host: line('Console'), board: line('Board'), buzzer: line('Buzzers') }
    this.token = line('Token')
  }

  /** Writes a pack beside the data, and returns the flags that use it. */
  pack(...rows) {
    const path = join(this.dataDir, 'pack.csv')
    writeFileSync(path, ['category,answer', ...rows].join('\n'))
    return ['--pack', path]
  }

  async stop(signal = 'SIGTERM') {
    const { child } = this
    if (child?.exitCode === null && child.signalCode === null && child.kill(signal)) await once(child, 'exit')
  }
}

export const test = base.extend({
  economies: [undefined, { option: true }],
  served: async ({ browser, economies }, use) => {
    const served = Object.assign(new Served(browser), { economies })
    await use(served)
    await served.close()
    await served.stop()
    rmSync(served.dataDir, { recursive: true, force: true })
    expect(served.errors).toEqual([])
  },
})

export { expect }
export const THREE = ['--players', 'Ann,Bo,Cy', '--seed', '7']
