import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { chanceFor } from '../../main/engine/core/chance'
import { boundsOnScreen, plugProjector, PROJECTOR, stackingOrder, unplugProjector, xdotool } from '../support/desktop'
import { App, expect, soon, standing, test } from './app'
import { CLOCKS, openShow } from './scenes'
import { SEED } from './size'

const PULLS = 20

const windowId = (app, role) => app.inMain(role, ({ window }) => window.getNativeWindowHandle().readUInt32LE())
const rendererOf = (app, role) => app.inMain(role, ({ window }) => window.webContents.getOSProcessId())

/** The clock waits, both pages show the show, and the host's real Space sets it going again. */
async function waitsForSpace(app, clock) {
  await soon(() => app.view.show.paused).toBe(true)
  await app.isDrawn()
  await soon(() => app.text('console')).toContain('Paused')
  expect(app.board.clock.running).toBe(false)
  expect(app.notices).toEqual([])
  xdotool('key', 'space')
  await soon(() => app.board.clock?.running).toBe(true)
  await clock.goesOn(app)
}

async function crash(app, role) {
  const dead = await rendererOf(app, role)
  process.kill(dead, 'SIGKILL')
  await soon(async () => [0, dead].includes(await rendererOf(app, role))).toBe(false)
}

for (const role of ['board', 'console']) {
  test(`the ${role} crashes in each kind of clock, and then over and over`, async ({ app }) => {
    await openShow(app)
    await app.isPlaced()
    for (const [name, clock] of Object.entries(CLOCKS)) {
      await test.step(name, async () => {
        await clock.start(app)
        const { step } = app.view.show
        await crash(app, role)
        await waitsForSpace(app, clock)
        expect(app.view.show.step).toBe(step)
      })
    }
    await CLOCKS['a toss-up'].start(app)
    for (let count = 0; count < 6; count++) await crash(app, role)
    await waitsForSpace(app, CLOCKS['a toss-up'])
    expect(boundsOnScreen(await windowId(app, 'board'))).toEqual(PROJECTOR)
  })
}

test('a sleep costs no clock any time, whether it is announced before, after or never', async ({ app }) => {
  await openShow(app)
  await app.isPlaced()
  const announce = (event) => app.inMain('console', ({ electron }, event) => electron.powerMonitor.emit(event), event)

  for (const [name, clock] of Object.entries(CLOCKS)) {
    for (const when of ['before', 'after', 'never']) {
      await test.step(`${name}, announced ${when}`, async () => {
        await clock.start(app)
        if (when === 'before') await announce('suspend')
        process.kill(-app.child.pid, 'SIGSTOP')
        await sleep(name === 'a spin' ? 9500 : 6500)
        const [before, { leftMs }] = [standing(app.view), app.board.clock]
        const late = when === 'after' && announce('suspend')
        process.kill(-app.child.pid, 'SIGCONT')
        await late
        await soon(() => app.view.show.paused).toBe(true)
        expect(standing(app.view)).toEqual(before)
        expect(app.board.clock.leftMs).toBeGreaterThanOrEqual(leftMs)
        await waitsForSpace(app, clock)
      })
    }
  }

  for (const event of ['resume', 'lock-screen']) {
    await CLOCKS['a toss-up'].start(app)
    await announce(event)
    await waitsForSpace(app, CLOCKS['a toss-up'])
  }
})

test('a second instance says why it stops, and leaves the first and its files alone', async ({ app }) => {
  await openShow(app)
  await app.play('go-on', 'show-puzzle')
  const [before, journal, bytes] = [standing(app.view), app.journalPath, readFileSync(app.journalPath)]
  const rivals = [[], ['--players', 'Di,Ed'], []].map((flags) => {
    const rival = new App(app.dataDir)
    rival.start(...flags)
    return rival
  })
  try {
    await soon(() => rivals.every(({ child }) => child === null)).toBe(true)
  } finally {
    await Promise.all(rivals.map((rival) => rival.kill()))
  }
  for (const rival of rivals) {
    expect(await rival.exited).toBe(1)
    expect(rival.stderr).toContain(`already running with the data folder ${app.dataDir}`)
  }
  expect([standing(app.view), app.journalPath, readFileSync(journal)]).toEqual([before, journal, bytes])
  await app.play('start-tiles')
  await CLOCKS['a toss-up'].goesOn(app)
})

test(`the projector is unplugged ${PULLS} times, some of them before the board has settled`, async ({ app }) => {
  await openShow(app)
  await app.isPlaced()
  const [board, desk] = [await windowId(app, 'board'), await windowId(app, 'console')]
  const chance = chanceFor('cable', SEED)

  for (let pull = 0; pull < PULLS; pull++) {
    const [name, clock] = Object.entries(CLOCKS)[pull % 3]
    await test.step(`pull ${pull + 1}, in ${name}`, async () => {
      await clock.start(app)
      unplugProjector()
      await soon(() => [app.view.screens.board, app.view.show.paused, app.view.mask]).toEqual(['unplugged', true, 'on'])
      const before = { ...standing(app.view), puzzle: null }
      if (pull % 2 === 1) await sleep(chance.below(1000))
      else {
        await soon(() => app.text('console')).toContain('The projector is unplugged')
        await soon(() => app.inMain('console', ({ window }) => window.isAlwaysOnTop())).toBe(false)
        await soon(() => stackingOrder().filter((id) => [board, desk].includes(id))).toEqual([board, desk])
      }

      plugProjector()
      await soon(() => [app.view.screens.board, app.view.mask]).toEqual(['fullscreen', 'off'])
      await soon(() => app.inMain('console', ({ window }) => window.isAlwaysOnTop())).toBe(false)
      await app.isPlaced()
      await soon(() => boundsOnScreen(board)).toEqual(PROJECTOR)
      expect({ ...standing(app.view), puzzle: null }).toEqual(before)
      await waitsForSpace(app, clock)
    })
  }
})
