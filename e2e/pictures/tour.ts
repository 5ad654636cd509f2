import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { MYSTERY_SUSPENSE_MS } from '../../shared/direction'
import { expect, test } from '../support/wheelhouse'
import { CONSOLE_SIZE, resize } from './camera'
import { LEGS, press } from './legs'
import { Remote } from './remote'
import { beat, directionOnBoard, holdTime, letPass, settle } from './time'

/** Plays a whole show on the real app. At each stop it awaits `visit(name, windowsWorthALook)`. */
export async function tour(app, content, theme, visit, legs = LEGS) {
  await app.launch('--seed', '7', '--pack', writePack(app, content))
  const remote = await Remote.connect(app)
  await resize(app.console, CONSOLE_SIZE)
  await holdTime(app)

  async function look(name, roles = ['board', 'console'], atMs?) {
    await Promise.all([app.board, app.console].map((page) => settle(page, atMs)))
    await visit(name, roles)
  }

  /** Once the room has been told all of the last step, or with `atMs`, while it still waits. */
  async function stop(name, roles?, atMs?) {
    const { podiumsAtMs } = await directionOnBoard(app)
    if (!atMs && podiumsAtMs > 0) await letPass(app, podiumsAtMs)
    await look(name, roles, atMs)
  }

  const trip = {
    app,
    content,
    remote,
    stop,
    /** A moment on the board, which then passes. */
    async moment(name) {
      const [{ moment, atMs }] = (await directionOnBoard(app)).moments
      await letPass(app, atMs)
      if (moment.kind === 'mystery-flip') await letPass(app, MYSTERY_SUSPENSE_MS)
      await look(name)
      await letPass(app)
    },
    async beats(count) {
      for (let each = 0; each < count; each++) await beat(app)
      await remote.refresh()
    },
    async dialog(name, button) {
      await press(app, button)
      await expect(app.console.getByRole('dialog')).toBeVisible()
      await stop(name, ['console'])
      await press(app, /^Close/)
    },
  }

  await remote.send({ type: 'set-branding', branding: { ...content.branding, theme } })
  if (content.options) await remote.send({ type: 'set-options', options: content.options })
  if (content.logo) await chooseLogo(trip)
  // Outside a step, each call makes Playwright search through all the calls before it.
  for (const leg of legs) await test.step(leg.name, () => leg(trip))
}

function writePack({ dataDir }, { name, alphabet, pack }) {
  const path = join(dataDir, `${name}.json`)
  const puzzles = pack.map((row) => row.split(',')).map(([category, answer]) => ({ category, answer }))
  writeFileSync(path, JSON.stringify({ format: 1, name, alphabet, puzzles }))
  return path
}

async function chooseLogo({ app, content, remote }) {
  const path = join(app.dataDir, 'logo.svg')
  writeFileSync(path, content.logo)
  await app.electron.evaluate(({ dialog }, path) => {
    dialog.showOpenDialog = () => new Promise((resolve) => setImmediate(resolve, { filePaths: [path] }))
  }, path)
  await remote.send({ type: 'choose-media', slot: 'logo' })
  for (const page of [app.board, app.console]) await expect(page.locator('[data-scene] img')).toBeVisible()
}
