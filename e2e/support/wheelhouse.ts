import { _electron, test as base, expect } from '@playwright/test'
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { SPIN_MS } from '../../main/engine/core/spin'
import { evaluateBetweenTasks } from './between-tasks'
import { hasTwoScreens, plugProjector, xdotool } from './desktop'
import { economise, hurryAnimations } from './economies'
import { paceInput, pressPaced, skipGapBefore } from './pace'

export const TITLES = { console: 'Wheelhouse Console', board: 'Wheelhouse Board' }
export const SWITCHES = process.getuid?.() === 0 ? ['--no-sandbox'] : []

/** Spare Chromium the search for a graphics card, and V8 the app's thrift with memory. */
const THRIFTY_SWITCHES = ['--disable-gpu', '--disable-software-rasterizer', '--js-flags=--min-semi-space-size=16']
/** The app follows the system's language, and the tests read English. */
const IN_ENGLISH = { LANGUAGE: 'en_US' }
const OFTEN = { intervals: [25] }

/** The real app, handled as a host would handle it. */
export class Wheelhouse {
  electron
  console
  board
  errors = []
  /** See `UNWATCHED`. */
  economies
  /** Variables to add to the app's environment. */
  env = {}

  constructor(readonly dataDir) {}

  async launch(...args) {
    const switches = [...SWITCHES, ...(this.economies ? THRIFTY_SWITCHES : [])]
    const env = { ...process.env, ...IN_ENGLISH, ...this.env }
    this.electron = await _electron.launch({ args: [...switches, '.', '--data-dir', this.dataDir, ...args], env })
    evaluateBetweenTasks(this.electron)
    if (this.economies) await this.electron.context().addInitScript(economise, this.economies)
    for (const role of ['console', 'board']) {
      const find = () => this.electron.windows().find((page) => page.url().includes(`/${role}/`))
      await expect.poll(() => find() !== undefined, OFTEN).toBe(true)
      this[role] = find()
      paceInput(this[role])
      this[role].on('pageerror', (error) => this.errors.push(`${role}: ${error.stack}`))
      this[role].on(
        'console',
        (message) => message.type() === 'error' && this.errors.push(`${role}: ${message.text()}`),
      )
    }
    await expect(this.console.getByRole('main')).toBeVisible()
    await expect(this.board.locator('[data-scene]')).toBeVisible()
    // A page may have loaded before the script was added.
    if (this.economies) for (const page of [this.console, this.board]) await page.evaluate(economise, this.economies)
    if (this.economies?.motion) for (const page of [this.console, this.board]) await hurryAnimations(page)
    // An idle main process can leave an evaluated promise unsettled until its next task, and one that is still
    // starting can lose it.
    await this.electron.evaluate(() => void setInterval(() => Promise.resolve().then(), 250))
    await this.boardIsPlaced()
  }

  async boardIsPlaced() {
    const isPlaced = async () => {
      const displays = await this.electron.evaluate(({ screen }) => screen.getAllDisplays().length)
      const board = await this.windowState('board')
      return board.visible && (board.fullscreen || displays === 1) && (await this.windowState('console')).focused
    }
    await expect.poll(isPlaced, { intervals: [50] }).toBe(true)
  }

  /** Writes a pack beside the data, and returns the flags that use it. */
  pack(...rows) {
    const path = join(this.dataDir, 'pack.csv')
    writeFileSync(path, ['category,answer', ...rows].join('\n'))
    return ['--pack', path]
  }

  journals() {
    const folder = join(this.dataDir, 'shows')
    return readdirSync(folder)
      .sort()
      .map((name) => join(folder, name))
  }

  /** Runs `action(browserWindow, argument)` in the main process. */
  inMain(role, action, argument?) {
    const window = `BrowserWindow.getAllWindows().find((each) => each.getTitle() === '${TITLES[role]}')`
    // One function, since a handle to the window would cost a second round trip.
    const onWindow = new Function('{ BrowserWindow }', 'argument', `return (${action})(${window}, argument)`)
    return this.electron.evaluate(onWindow, argument)
  }

  windowState(role) {
    return this.inMain(role, (window) => ({
      id: window.getNativeWindowHandle().readUInt32LE(),
      bounds: window.getBounds(),
      visible: window.isVisible(),
      fullscreen: window.isFullScreen() || window.isSimpleFullScreen(),
      focused: window.isFocused(),
    }))
  }

  async focus(role) {
    xdotool('windowactivate', '--sync', String((await this.windowState(role)).id))
    await expect.poll(async () => (await this.windowState(role)).focused).toBe(true)
  }

  /** A key such as `Space`, `t` or `Ctrl+Z`. Unlike Playwright's own, it passes the buzzers first. */
  key(chord, role = 'console') {
    return pressPaced(chord, () => this.keyAtOnce(chord, role))
  }

  keyAtOnce(chord, role = 'console') {
    const parts = chord.split('+')
    const name = parts.pop()
    const keyCode = name.length === 1 && name !== '?' ? name.toLowerCase() : name
    const modifiers = parts.map((part) => part.toLowerCase())
    return this.inMain(
      role,
      ({ webContents }, { keyCode, modifiers }) => {
        webContents.sendInputEvent({ type: 'keyDown', keyCode, modifiers })
        const character = { Space: ' ', Enter: '\r' }[keyCode] ?? keyCode
        if (character.length === 1 && modifiers.length === 0)
          webContents.sendInputEvent({ type: 'char', keyCode: character })
        webContents.sendInputEvent({ type: 'keyUp', keyCode, modifiers })
      },
      { keyCode, modifiers },
    )
  }

  /** Does something that must be a step, and waits for it. */
  async stepBy(action) {
    const desk = this.console.locator('[data-step]')
    const before = await desk.getAttribute('data-step')
    await action()
    await expect(desk).not.toHaveAttribute('data-step', before)
  }

  async keys(...chords) {
    for (const chord of chords) {
      await skipGapBefore(chord, this.console)
      await this.stepBy(() => this.key(chord))
    }
  }

  /** From now on a spin lands at once. The engine is still told that its whole time has passed. */
  skipSpins() {
    return this.electron.evaluate((_, spinMs) => {
      const start = setTimeout
      globalThis.setTimeout = (action, delay, ...args) => start(action, delay === spinMs ? 100 : delay, ...args)
    }, SPIN_MS)
  }

  /** For a key that the desk takes for a slip if it comes at once. */
  async afterAPause(chord) {
    await this.console.waitForTimeout(1000)
    await this.keys(chord)
  }

  async clicks(...names) {
    for (const name of names) await this.stepBy(() => this.button(name).click())
  }

  button(name) {
    return this.console.getByRole('button', { name, exact: true })
  }

  jumpTo(segment, nth = 0) {
    const rundown = this.console.getByRole('navigation', { name: 'Rundown' })
    return this.stepBy(() => rundown.getByRole('button', { name: segment }).nth(nth).click())
  }

  async landOn(wedge) {
    await this.button('Physical wheel').click()
    await this.clicks(wedge)
    await expect(this.console.getByRole('dialog')).toBeHidden()
  }

  /** Answers the system's file dialog, which no test can reach, with a new file. */
  async pickFile(button, name, content) {
    const path = join(this.dataDir, name)
    writeFileSync(path, content)
    await this.electron.evaluate(
      ({ dialog }, path) => void (dialog.showOpenDialog = async () => ({ filePaths: [path] })),
      path,
    )
    await this.button(button).click()
  }

  get prompt() {
    return this.console.getByRole('region', { name: 'Next step' })
  }

  get heading() {
    return this.prompt.getByRole('heading')
  }

  get answer() {
    return this.console.getByRole('figure', { name: /^Answer/ })
  }

  get puzzle() {
    return this.board.getByRole('img', { name: /^Puzzle/ })
  }

  podium(name) {
    return this.board.getByRole('group', { name, exact: true })
  }

  async kill() {
    const child = this.electron.process()
    const exited = new Promise((resolve) => child.once('exit', resolve))
    process.kill(await this.electron.evaluate(() => process.pid), 'SIGKILL')
    await exited
    this.electron = undefined
  }

  async quit() {
    await this.electron?.close()
    this.electron = undefined
  }
}

/** For `test.use`, where no test looks at a pixel or at the console's miniature of the board, or listens. */
export const UNPAINTED = { economies: { paint: true, monitor: true, sound: true } }
/** Where no test follows an animation either. */
export const UNWATCHED = { economies: { ...UNPAINTED.economies, motion: true } }

export const test = base.extend({
  economies: [undefined, { option: true }],
  app: async ({ economies }, use, { project }) => {
    const app = new Wheelhouse(mkdtempSync(join(tmpdir(), 'wheelhouse-')))
    if (project.name === 'electron') app.economies = economies
    await use(app)
    await app.quit()
    if (hasTwoScreens) plugProjector()
    rmSync(app.dataDir, { recursive: true, force: true, maxRetries: 5 })
    expect(app.errors).toEqual([])
  },
})

export { expect }
export const THREE = ['--players', 'Ann,Bo,Cy', '--seed', '7']
