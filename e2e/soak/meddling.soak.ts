import { copyFileSync, existsSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { App, expect, soon, test } from './app'
import { ANSWER, jumpTo, openShow, outlastsKill } from './scenes'

const correct = (seatId, ...totals) => totals.map((total) => ({ type: 'correct-seat', seatId, total }))

test('a show outlasts a sync tool that replaces its journal, and the deletion of its folder @slice', async ({
  app,
}) => {
  await openShow(app)
  await jumpTo(app, 'Round 1')
  for (const total of [1, 2, 3, 4, 5]) {
    copyFileSync(app.journalPath, `${app.journalPath}.synced`)
    // Every other copy is a step out of date by the time that it lands.
    if (total % 2 === 0) await app.play(...correct(1, total))
    renameSync(`${app.journalPath}.synced`, app.journalPath)
    await app.play(...correct(0, total))
  }
  await outlastsKill(app)

  // Moved first, since Chromium is still writing in it.
  renameSync(app.dataDir, `${app.dataDir}-deleted`)
  await soon(() => app.text('console')).toContain('Files were deleted or moved')
  await outlastsKill(app)
  rmSync(`${app.dataDir}-deleted`, { recursive: true })
  await app.play('swap-puzzle')
  expect(app.view.show.puzzle.tiles.map(({ character }) => character).join('')).toBe(ANSWER.replaceAll(' ', ''))
})

test('each file that is deleted under a running show comes back', async ({ app }) => {
  await openShow(app)
  await app.play('go-on', 'show-puzzle')
  for (const name of ['shows', 'show-packs', 'open-show.txt', 'played.txt', 'settings.json']) {
    rmSync(join(app.dataDir, name), { recursive: true })
    await soon(() => existsSync(join(app.dataDir, name))).toBe(true)
  }
  await outlastsKill(app)
})

test('a second copy on the renamed folder shares no journal with the first', async ({ app }) => {
  await openShow(app)
  await app.play('go-on')
  const second = new App(`${app.dataDir}-renamed`)
  renameSync(app.dataDir, second.dataDir)
  try {
    await second.launch()
    for (const total of [100, 200, 300]) {
      await app.play(...correct(0, total))
      await second.play(...correct(1, total))
    }
    for (const each of [app, second]) await outlastsKill(each)
  } finally {
    await second.kill()
    rmSync(second.dataDir, { recursive: true })
  }
})
