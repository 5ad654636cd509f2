import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '../support/wheelhouse'
import { CONSOLE_SIZE, resize } from './camera'
import { LEGS, press } from './legs'
import { Remote } from './remote'
import { beat, holdTime, letPass, settle } from './time'

/** Long enough for a Mystery card to turn, and too short for any moment to end. */
const LEAD_IN_MS = 1200

/** Plays a whole show on the real app. At each stop it awaits `visit(name, windowsWorthALook)`. */
export async function tour(app, content, theme, visit, legs = LEGS) {
  await app.launch('--seed', '7', '--pack', writePack(app, content))
  const remote = await Remote.connect(app)
  await resize(app.console, CONSOLE_SIZE)
  await holdTime(app)

  async function stop(name, roles = ['board', 'console'], atMs?) {
    // The board may hear of a step after the console has.
    const { scene, line } = remote.view.board
    const shown = { kind: scene.kind, line }
    if (!(await app.board.evaluate(isShowing, shown)))
      await app.board.waitForFunction(isShowing, shown, { polling: 10 })
    await Promise.all([app.board, app.console].map((page) => settle(page, atMs)))
    await visit(name, roles)
  }

  const trip = {
    app,
    content,
    remote,
    stop,
    /** A moment on the board, which then passes. */
    async moment(name) {
      await expect(app.board.locator('[data-moment]')).toBeAttached()
      await letPass(app, LEAD_IN_MS)
      await stop(name)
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

function isShowing({ kind, line }) {
  const stage = document.querySelector(`[data-scene=${kind}]`)
  return stage !== null && (stage.querySelector('[role=status]')?.textContent ?? '') === line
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
