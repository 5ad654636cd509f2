import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { CONSOLE_SIZE, resize } from './pictures/camera'
import { textFaults } from './pictures/text-faults'
import { seriousFaults } from './support/axe'
import { expect, test, THREE, UNWATCHED } from './support/wheelhouse'

test.use(UNWATCHED)

const wellOn = (app) => app.board.getByRole('img', { name: /^Well/ })
const headingOf = (app) =>
  app.console.getByRole('region', { name: 'Word Drop' }).getByRole('heading', { level: 2 }).first()

/** Gives the test the page that the console was last sent. */
async function follow(app) {
  await app.console.evaluate(() => window.desk.subscribe(({ view }) => (window.shown = view.game?.scene.page)))
  return () => app.console.evaluate(() => window.shown)
}

async function expectFaultless(app, where) {
  for (const role of ['console', 'board']) {
    await app[role].evaluate(() => document.getAnimations().forEach((animation) => animation.finish()))
    expect.soft(await app[role].evaluate(textFaults), `${where}, on the ${role}`).toEqual([])
  }
  expect.soft(await seriousFaults(app.console), where).toEqual([])
}

test('the tutorial and level 1 are won by keys, and what they unlock survives a restart', async ({ app }) => {
  await app.launch('--seed', '7')
  const page = await follow(app)
  const heading = headingOf(app)
  await app.button('Word Drop').click()
  for (const shown of [
    'Word Drop',
    'Campaign',
    'Tutorial',
    'The goal',
    'The controls',
    'A match!',
    'Level complete!',
  ]) {
    await expect(heading).toHaveText(shown)
    if (shown === 'A match!') await expect(app.board.locator('[data-moment=word]')).toHaveText('CAT +160')
    await app.key('Enter')
  }
  await expect(heading).toHaveText('Palindromes')
  await app.key('Enter')

  for (let id = 0; id < 15; id++) {
    await expect.poll(async () => (await page()).well.falling?.id, { intervals: [50] }).toBe(id)
    const column = (await page()).level.dealing.findIndex(({ state }) => state === 'falling')
    // Some words are played with the board's window as the keyboard's.
    const [left, role] = id < 9 ? ['Left', 'console'] : ['a', 'board']
    for (let x = 2; x > column; x--) await app.key(left, role)
    await app.key('Space', role)
  }
  await expect(app.board.locator('[data-moment=card]')).toContainText('5 words and 800 points')

  await app.kill()
  await app.launch()
  await app.button('Word Drop').click()
  await app.button('Campaign').click()
  await expect(app.board.locator('[data-choice="1-palindromes"]')).toContainText('Best 800')
  await expect(app.button('2 · Longer palindromes')).toBeEnabled()
  await expect(app.button('3 · Short animals')).toBeDisabled()
  await expectFaultless(app, 'the campaign')
})

test('a break has a contest by swipe and gamepad, a leaderboard, and a prize that can be undone', async ({ app }) => {
  const settings = { height: 14, speed: 'gentle' }
  writeFileSync(join(app.dataDir, 'word-drop.json'), JSON.stringify({ format: 1, settings }))
  await app.launch(...THREE)
  await resize(app.console, CONSOLE_SIZE)
  const page = await follow(app)
  const [heading, well] = [headingOf(app), wellOn(app)]
  await app.jumpTo('Break')
  const journal = readFileSync(app.journals()[0])
  await app.button('Word Drop').click()
  await expect(app.button('Bo')).toBeEnabled()

  await app.console.evaluate(() => {
    window.pad = { id: 'A test pad', axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) }
    // Each poll uses up what was pressed, so that a press is never long enough to repeat.
    navigator.getGamepads = () => {
      const report = structuredClone(window.pad)
      window.pad.axes = [0, 0]
      for (const button of window.pad.buttons) button.pressed = false
      return [report]
    }
    dispatchEvent(new Event('gamepadconnected'))
  })
  const pad = (button) => app.console.evaluate((button) => (window.pad.buttons[button].pressed = true), button)
  await pad(13)
  await expect(app.podium('Bo')).toContainText('Up next')
  await pad(0)
  await expect(heading).toHaveText('Bo')
  // Any sooner, it would be the same press twice.
  await app.console.waitForTimeout(420)
  await pad(0)
  await expect(app.button('Pause')).toBeVisible()
  await pad(14)
  await expect(well).toHaveAccessibleName(/column 4$/)
  await app.console.evaluate(() => (window.pad.axes = [1, 0]))
  await expect(well).toHaveAccessibleName(/column 5$/)

  const box = await app.console.locator('[data-well]').boundingBox()
  const swipe = async (across, down) => {
    const [x, y, cell] = [box.x + box.width / 2, box.y + box.height / 3, box.width / 9]
    await app.console.mouse.move(x, y)
    await app.console.mouse.down()
    await app.console.mouse.move(x + across * cell, y + down * cell, { steps: 2 })
    await app.console.mouse.up()
  }
  await swipe(3, 0)
  await expect(well).toHaveAccessibleName(/column 8$/)
  await swipe(0, 3)
  await expect.poll(async () => (await page()).well.letters).toMatchObject([{ x: 7, y: 13 }])

  await app.button('Settings').click()
  await app.button('Close').click()
  await expect(heading).toHaveText('Paused')
  await expectFaultless(app, 'a pause')
  await pad(9)
  await expect(app.button('Pause')).toBeVisible()
  while ((await page()).status === 'playing') await app.key('Space')
  await expect(heading).toHaveText('Game over')
  await app.key('Enter')
  await expect(app.podium('Bo')).toContainText(/^1Bo.*\d words?$/)

  await app.button('Back to the show').click()
  await expect(app.heading).toHaveText('Break')
  expect(readFileSync(app.journals()[0])).toEqual(journal)

  await app.button('Word Drop').click()
  await app.button('Award a prize').click()
  await expect(app.console.getByRole('radio', { name: 'Bo' })).toBeChecked()
  await app.console.getByRole('spinbutton', { name: 'Amount' }).fill('750')
  await expectFaultless(app, 'the prize')
  await app.key('Enter')
  await expect(app.board.getByText('The prize for Bo: $750')).toBeVisible()
  await expect(app.console.getByRole('dialog')).toBeHidden()
  await app.key('Escape')
  await expect(app.podium('Bo')).toContainText('$750')
  await app.keys('Ctrl+Z')
  await expect(app.podium('Bo')).toContainText('$0')
})
