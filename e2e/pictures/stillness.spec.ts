import { expect, test } from '../support/wheelhouse'
import { devtools, drawn } from './camera'
import { underFlapper } from './flapper'
import { openRound } from './round'
import { beat, directionOnBoard, holdTime, letPass, settle } from './time'

test.use({ economies: { monitor: true, sound: true } })

const WATCH_MS = 300

/** The work that the board does while it is left alone. */
async function idleWork({ board }) {
  const session = await devtools(board)
  await session.send('Performance.enable')
  const redraws = async () => {
    const { metrics } = await session.send('Performance.getMetrics')
    return metrics.filter(({ name }) => /^(Layout|RecalcStyle)Count$/.test(name)).reduce((sum, m) => sum + m.value, 0)
  }
  const before = await redraws()
  const work = await board.evaluate(async (ms) => {
    const request = requestAnimationFrame
    let frames = 0
    window.requestAnimationFrame = (action) => (frames++, request(action))
    // The page's timers are held.
    await scheduler.postTask(() => undefined, { delay: ms })
    window.requestAnimationFrame = request
    return { frames, animations: document.getAnimations().length }
  }, WATCH_MS)
  return { ...work, redraws: (await redraws()) - before }
}

test('a still scene has no running animation and asks for no frames, and a blank one holds no text', async ({
  app,
}) => {
  const remote = await openRound(app)
  await holdTime(app)
  async function isStill() {
    await directionOnBoard(app)
    await letPass(app)
    await settle(app.board)
    await expect.poll(() => idleWork(app)).toEqual({ frames: 0, animations: 0, redraws: 0 })
  }

  await remote.landOn('wild')
  await remote.hit()
  await isStill()
  await remote.answer('right')
  for (const segment of ['Title card', 'Round 2', 'Break', 'Bonus round', 'Finale']) {
    await remote.jumpTo(segment)
    await isStill()
  }
  await remote.send({ type: 'blank', on: true })
  await isStill()
  await expect(app.board.locator('body')).toHaveText('')
})

test('with reduced motion nothing moves, and the room still sees every result', async ({ app }) => {
  const remote = await openRound(app)
  await holdTime(app)
  await app.board.emulateMedia({ reducedMotion: 'reduce' })
  await expect(app.board.locator('.still')).toBeVisible()
  await app.board.evaluate(() => {
    window.motions = []
    new MutationObserver(() => {
      window.motions.push(...document.getAnimations().map((animation) => animation.effect.target.className))
    }).observe(document.body, { subtree: true, childList: true, attributes: true })
  })

  await remote.step('spin')
  await expect(app.board.locator('[data-wheel-disc]')).toBeVisible()
  await beat(app)
  await expect(app.board.locator('.result')).toBeVisible()
  await remote.refresh()
  expect(await app.board.evaluate(underFlapper)).toMatchObject(remote.view.board.scene.wheel.stop)
  await remote.hit()
  await expect(app.puzzle.getByText('T').first()).toBeVisible()
  await remote.landOn('bankrupt')
  await expect(app.board.locator('[data-moment=bankrupt]')).toBeVisible()
  await remote.step('end-show')
  await expect(app.board.locator('[data-scene=finale]')).toBeVisible()
  await drawn(app.board)
  expect(await app.board.evaluate(() => window.motions)).toEqual([])
})
