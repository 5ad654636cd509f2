import { expect, test } from '../support/wheelhouse'
import { openRound } from './round'
import { holdTime, letPass } from './time'

test.use({ economies: { paint: true, sound: true } })

/** Runs in a page: notes what these parts say after every change, and whether a wheel was turning then. */
function takeNotes(selector) {
  window.notes = []
  new MutationObserver(() => {
    const isTurning = document.getAnimations().some(({ id }) => id === 'spin')
    const text = [...document.querySelectorAll(selector)].map((part) => part.textContent).join(' ')
    window.notes.push({ isTurning, text })
  }).observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true })
}

test('on both windows, money and the prompt wait for the wheel, even with a letter typed ahead', async ({ app }) => {
  const remote = await openRound(app)
  await app.board.evaluate(takeNotes, '[role=status], [role=group], .puzzle-board, .current-wedge, .result')
  await app.console.evaluate(takeNotes, '[aria-label="Next step"], [aria-label=Log], li[aria-label], .monitor .desk')
  // Together, so that the letter is sure to arrive during the spin.
  await app.console.evaluate(async (at) => {
    await window.desk.send({ type: 'step', at, command: { type: 'spin' } })
    await window.desk.send({ type: 'step', at: at + 1, command: { type: 'call-letter', letter: 'T' } })
  }, remote.view.show.step)

  const RESULT = /\$[1-9]|5 T's|landed/
  await expect(app.podium('Ann')).toContainText(RESULT)
  await expect(app.console.getByRole('listitem', { name: 'Ann' })).toContainText(RESULT)
  for (const page of [app.board, app.console]) {
    const notes = await page.evaluate(() => window.notes)
    const beforeItStopped = notes.slice(0, notes.findLastIndex(({ isTurning }) => isTurning) + 1)
    expect(beforeItStopped.length).toBeGreaterThan(0)
    for (const { text } of beforeItStopped) expect(text).not.toMatch(RESULT)
    expect(notes.at(-1).text).toMatch(RESULT)
  }
})

test('the line and the podiums wait for a Mystery card to turn', async ({ app }) => {
  const remote = await openRound(app, 'Round 2')
  const line = app.board.getByRole('status')
  await holdTime(app)
  await remote.landOn('mystery')
  await remote.hit()
  await remote.step('answer-offer', { accept: true })

  await expect(app.board.locator('[data-moment=mystery-flip]')).toBeAttached()
  await expect(line).toContainText("5 T's")
  await expect(app.podium('Ann')).toContainText('$5,000')
  await expect(app.podium('Ann')).toHaveAttribute('data-status', 'turn')
  await letPass(app, 1000)
  await expect(line).toHaveText(remote.view.board.line)
  await expect(app.podium('Ann')).not.toContainText('$5,000')
})
