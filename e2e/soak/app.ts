import { test as base, expect } from '@playwright/test'
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { hasTwoScreens, NEEDS_TWO_SCREENS, plugProjector } from '../support/desktop'
import { SWITCHES } from '../support/wheelhouse'

const PROBE = fileURLToPath(new URL('probe.cjs', import.meta.url))

export const soon = (read) => expect.poll(read, { intervals: [10, 20, 40] })

/** A process that has ended but has not been waited for is in state Z. */
function isGroupAlive(group) {
  const processes = execFileSync('ps', ['-e', '-o', 'pgid=,stat='], { encoding: 'utf8' })
  return new RegExp(`^ *${group} +[^Z ]`, 'm').test(processes)
}

/** The real app, watched through probe.cjs. */
export class App {
  /** The last that each window was sent. */
  view = null
  board = null
  stderr = ''
  pageErrors = []
  child = null
  exited
  private group
  private requests = new Map()
  private asked = 0

  constructor(public dataDir) {}

  start(...flags) {
    const args = [...SWITCHES, '-r', PROBE, '.', '--data-dir', this.dataDir, ...flags]
    const stdio = ['ignore', 'ignore', 'pipe', 'pipe', 'pipe']
    // In a group of its own, so that all of its processes can be frozen together.
    const child = (this.child = spawn(createRequire(import.meta.url)('electron'), args, { stdio, detached: true }))
    this.group = child.pid
    this.view = this.board = null
    this.stderr = ''
    child.stderr.on('data', (text) => (this.stderr += text))
    // A kill breaks the pipe.
    child.stdio[4].on('error', () => {})
    let torn = null
    const reports = createInterface(child.stdio[3]).on('line', (line) => {
      if (torn) throw torn
      try {
        this.hear(JSON.parse(line))
      } catch (error) {
        torn = error
      }
    })
    this.exited = Promise.all([once(child, 'exit'), once(reports, 'close')]).then(([[code]]) => {
      this.child = null
      for (const { reject } of this.requests.values()) reject(new Error(`The app has stopped: ${this.stderr}`))
      this.requests.clear()
      return code
    })
  }

  async launch(...flags) {
    this.start(...flags)
    await soon(() => this.child === null || (this.view !== null && this.board !== null)).toBe(true)
    if (!this.child) throw new Error(`The app did not start: ${this.stderr}`)
  }

  /** Chromium's helpers outlive the main process by a moment, and go on writing in the data folder. */
  async kill() {
    this.child?.kill('SIGKILL')
    await this.exited
    await soon(() => isGroupAlive(this.group)).toBe(false)
  }

  /** Runs `action({ window, electron }, argument)` in the main process. */
  inMain(role, action, argument?) {
    const id = ++this.asked
    this.child.stdio[4].write(`${JSON.stringify({ id, role, action: String(action), argument })}\n`)
    return new Promise((resolve, reject) => this.requests.set(id, { resolve, reject }))
  }

  /** Gives null while the page is away. */
  inPage(role, action, argument?) {
    return this.inMain(
      role,
      ({ window: { webContents: page } }, script) =>
        page.isCrashed() || page.isLoading() ? null : page.executeJavaScript(script),
      `(${action})(${JSON.stringify(argument)})`,
    )
  }

  text(role) {
    return this.inPage(role, () => document.body.textContent).then((text) => text ?? '')
  }

  /** From the console's page, as a click sends it. Resolves to the refusal. */
  async send(command) {
    await soon(() => this.inPage('console', () => 'desk' in window)).toBe(true)
    return this.inPage('console', (command) => window.desk.send(command), command)
  }

  /** Each is a step, or just its type. */
  async play(...steps) {
    for (const step of steps) {
      const command = typeof step === 'string' ? { type: step } : step
      expect(await this.send({ type: 'step', at: this.view.show.step, command }), command.type).toBeNull()
    }
  }

  key(keyCode) {
    return this.inMain(
      'console',
      ({ window }, keyCode) =>
        ['keyDown', 'keyUp'].forEach((type) => window.webContents.sendInputEvent({ type, keyCode })),
      keyCode,
    )
  }

  /** Waits until both pages have drawn the step, the tiles and the money that they were last sent. */
  async isDrawn() {
    const faults = async () => {
      const step = await this.inPage('console', () => document.querySelector('[data-step]')?.dataset.step)
      const drawn = await this.inPage('board', () => ({
        puzzle: document.querySelector('[aria-label^="Puzzle:"]')?.ariaLabel.slice('Puzzle:'.length) ?? '',
        text: document.body.textContent,
      }))
      const { scene, podiums } = this.board
      const tiles = scene.tiles?.map((tile) => (tile.shown ? tile.character : '_')).join('')
      // In the bonus round only the finalist has a podium.
      const onBoard = podiums.filter(({ status }) => scene.mode !== 'bonus' || status !== 'sitting-out')
      const money = onBoard.map(({ total }) => `$${total.toLocaleString('en')}`)
      return [
        step !== String(this.view.show.step) && `step ${step}`,
        tiles && drawn?.puzzle.replaceAll(' ', '') !== tiles && `${drawn?.puzzle} for ${tiles}`,
        tiles && money.filter((amount) => !drawn?.text.includes(amount)).join(),
      ].filter(Boolean)
    }
    await soon(faults).toEqual([])
  }

  /** Waits for the board to be on the projector, and the keyboard with the console. */
  async isPlaced() {
    await soon(() => this.inMain('board', ({ window }) => window.isVisible() && window.isFullScreen())).toBe(true)
    await soon(() => this.inMain('console', ({ window }) => window.isFocused())).toBe(true)
  }

  get journalPath() {
    const folder = join(this.dataDir, 'shows')
    const journals = readdirSync(folder).filter((name) => name.endsWith('.jsonl'))
    return join(folder, journals.sort().at(-1))
  }

  get records() {
    return readFileSync(this.journalPath, 'utf8').split('\n').slice(0, -1).map(JSON.parse)
  }

  get notices() {
    return this.view.notices.map(({ text }) => text)
  }

  private hear({ role, view, pageError, id, result, error }) {
    if (role === 'console') this.view = view
    if (role === 'board') this.board = view
    if (pageError) this.pageErrors.push(pageError)
    if (error) this.requests.get(id)?.reject(new Error(error))
    else this.requests.get(id)?.resolve(result)
    this.requests.delete(id)
  }
}

/** All of a show that must outlast a fault. Its clock is left out, since that comes back paused. */
export function standing({ show, board }) {
  const { step, log, undo, redo, heldNote, puzzle } = show
  return { step, log, undo, redo, heldNote, puzzle, scene: board.scene, podiums: board.podiums, line: board.line }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find a fixture's needs.
  app: async ({}, use, { project }) => {
    if (project.name === 'spare') process.env.DISPLAY = process.env.SPARE_DISPLAY
    if (!hasTwoScreens) throw new Error(`The soak ${NEEDS_TWO_SCREENS}.`)
    const folder = mkdtempSync(join(tmpdir(), 'wheelhouse-soak-'))
    const app = new App(folder)
    await use(app)
    await app.kill()
    plugProjector()
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
    expect(app.pageErrors).toEqual([])
  },
})

export { expect }
