import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, test as base, UNWATCHED, Wheelhouse } from './wheelhouse'

/** Runs in the console. */
async function startShow({ rows, preset }) {
  if (!window.workshop) window.desk.subscribe(({ view }) => (window.workshop = view.workshop ?? window.workshop), true)
  async function send(command) {
    const refusal = await window.desk.send(command)
    if (refusal) throw new Error(`${command.type} was refused: ${refusal.message}`)
  }

  for (const dialog of document.querySelectorAll('dialog')) dialog.close()
  await send({ type: 'leave-show' })
  for (const { id: packId, origin } of window.workshop.packs) {
    await send({ type: 'forget-played', packId })
    if (origin === 'own') await send({ type: 'delete-pack', packId })
  }
  const packs = []
  if (rows.length > 0) {
    await send({ type: 'new-pack', name: 'pack' })
    packs.push(window.workshop.outcome.packId)
  }
  for (const [category, answer] of rows.map((row) => row.split(',')))
    await send({ type: 'put-puzzle', packId: packs[0], puzzle: { category, answer } })
  await send({ type: 'new-show', names: ['Ann', 'Bo', 'Cy'], preset, ...(rows.length > 0 && { packs }) })
}

/** An app that goes from test to test, since starting one costs more than a short test does. */
class SharedWheelhouse extends Wheelhouse {
  firstSettings

  /** Opens a new show for Ann, Bo and Cy, as `launch(...THREE, ...pack(...rows))` would. */
  async newShow(rows = [], preset = 'classic') {
    if (!this.electron) await this.launch('--seed', '7')
    await this.console.evaluate(startShow, { rows, preset })
    this.firstSettings ??= this.settings()
    await expect(this.heading).toHaveText('Title card')
    await expect(this.console.locator('dialog[open]')).toHaveCount(0)
    await this.inMain('console', (window) => window.focus())
    await this.boardIsPlaced()
  }

  /** All but what each new show sets afresh. */
  settings() {
    const settings = JSON.parse(readFileSync(join(this.dataDir, 'settings.json'), 'utf8'))
    return JSON.stringify({ ...settings, preset: null, packs: null, desk: null })
  }

  async discard() {
    await this.quit()
    rmSync(this.dataDir, { recursive: true, force: true, maxRetries: 5 })
    this.firstSettings = undefined
  }
}

/**
 * For a test that only plays a show, which it opens with `app.newShow`, and plants nothing in the app's pages. The next
 * test gets a new app if this one fails or changes a setting.
 */
export const sharedTest = base.extend({
  sharedApp: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const app = new SharedWheelhouse(mkdtempSync(join(tmpdir(), 'wheelhouse-')))
      await use(Object.assign(app, UNWATCHED))
      await app.discard()
    },
    { scope: 'worker' },
  ],
  app: async ({ sharedApp: app }, use) => {
    await use(app)
    if (app.electron && app.settings() !== app.firstSettings) await app.discard()
    expect(app.errors.splice(0)).toEqual([])
  },
})
