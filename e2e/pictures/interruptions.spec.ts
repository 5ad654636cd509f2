import { expect, test, UNPAINTED } from '../support/wheelhouse'
import { drawn } from './camera'
import { underFlapper } from './flapper'
import { openRound } from './round'
import { beat, holdTime, holdWindow, letPass, settle } from './time'

test.use(UNPAINTED)

/** All the text that can be seen and where, with whatever is still moving. */
async function pictureOf({ board }) {
  await drawn(board)
  return board.evaluate(() => ({
    texts: [...document.querySelectorAll('[data-scene] *')]
      .filter((element) => element.childElementCount === 0 && element.textContent.trim())
      .filter((element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
      .map((element) => {
        const { x, y, width } = element.getBoundingClientRect()
        return `${element.textContent.trim()} at ${[x, y, width].map(Math.round)}`
      }),
    statuses: [...document.querySelectorAll('[data-status]')].map(({ dataset }) => dataset.status),
    wheel: document.querySelector('[data-wheel-disc]')?.style.transform,
    animations: document.getAnimations().length,
  }))
}

/** Stops the animations that a step starts, so that any which is left behind stays to be found. */
async function freeze({ board }, sign) {
  await expect(board.locator(sign).first()).toBeAttached()
  await board.evaluate(() => {
    for (const animation of document.getAnimations()) animation.pause()
  })
}

async function comeToRest(app, remote) {
  const line = () => letPass(app).then(() => app.board.getByRole('status').textContent())
  await expect.poll(line, { intervals: [25] }).toBe(remote.view.board.line)
  await letPass(app)
  await settle(app.board)
  await settle(app.board)
  return pictureOf(app)
}

async function reload(app) {
  await app.board.reload()
  await expect(app.puzzle).toBeAttached()
  await holdWindow(app.board)
}

test('an undo or a reload in mid-animation leaves the right picture', async ({ app }) => {
  const remote = await openRound(app)
  const shows = (picture) => expect.poll(() => pictureOf(app)).toEqual(picture)
  await holdTime(app)

  async function interrupt(act, sign) {
    const before = await comeToRest(app, remote)
    await act()
    await freeze(app, sign)
    await remote.undo()
    await shows(before)

    await act()
    const after = await comeToRest(app, remote)
    expect(after).not.toEqual(before)
    await remote.undo()
    await act()
    await freeze(app, sign)
    await reload(app)
    await shows(after)
  }

  await remote.landOn(900)
  await test.step('while tiles turn', () => interrupt(() => remote.hit(), '.light-and-turn'))
  await test.step('during a Bankrupt', () => interrupt(() => remote.landOn('bankrupt'), '[data-moment]'))

  await test.step('during a spin', async () => {
    const before = await comeToRest(app, remote)
    await remote.step('spin')
    await freeze(app, '.wheel-scene.raised')
    await remote.undo()
    await shows(before)

    await remote.step('spin')
    await reload(app)
    await expect(app.board.locator('[data-wheel-disc]')).toBeVisible()
    await expect(app.board.getByRole('status')).toHaveText('The wheel is spinning.')
    expect(await app.board.evaluate(underFlapper)).toMatchObject(remote.view.board.scene.wheel.stop)
    await beat(app)
    await remote.refresh()
    const landed = await comeToRest(app, remote)
    const isSeen = (disc) => disc.checkVisibility({ opacityProperty: true, visibilityProperty: true })
    expect(await app.board.locator('[data-wheel-disc]').evaluate(isSeen)).toBe(false)
    expect(landed.texts.join()).toContain('Phrase')
  })
})
