import { seriousFaults } from './support/axe'
import { sharedTest } from './support/shared-app'
import { expect, test, THREE, UNWATCHED } from './support/wheelhouse'

test.use(UNWATCHED)

async function expectNothingSerious(page, where) {
  expect.soft(await seriousFaults(page), where).toEqual([])
}

test('axe finds nothing serious on any screen of the console, or on the board', async ({ app }) => {
  const check = (where) => expectNothingSerious(app.console, where)
  await app.launch(...THREE, ...app.pack('Thing,TOP HAT AND TAILS'))
  await app.keys('Space', 'Space', 'Space', '1', 'n', '2')
  await check('judging a toss-up')
  await app.jumpTo('Round 1')
  await app.keys('Space')
  await app.landOn('Wild')
  await app.keys('t')
  await check('a round')
  await expectNothingSerious(app.board, 'the board')

  for (const opener of ['Correct Ann', 'Physical wheel', 'Add a contestant']) {
    await app.button(opener).click()
    await check(opener)
    await app.button('Close').click()
  }
  await app.button('Settings').click()
  for (const tab of ['Pre-show check', 'Projector', 'Buzzers', 'Sound', 'Look', 'Options', 'Keys']) {
    await app.console.getByRole('dialog').getByRole('button', { name: tab, exact: true }).click()
    await check(tab)
  }
  await app.button('Close').click()
  await app.clicks('End show')
  await check('the finale')
  await app.button('Home').click()
  await check('home')
  await app.button('New show').click()
  await check('set-up')
})

sharedTest('what has no key of its own is reached by Tab', async ({ app }) => {
  await app.newShow(['Thing,TOP HAT'])
  const { keyboard } = app.console
  async function tabTo(name) {
    const target = app.console.getByRole('button', { name }).first()
    // Found once, since a search by role is slow.
    const found = await target.elementHandle()
    for (let tabs = 0; tabs < 80 && !(await found.evaluate((button) => button === document.activeElement)); tabs++) {
      await keyboard.press('Tab')
    }
    await expect(target).toBeFocused()
  }
  const press = async (name) => {
    await tabTo(name)
    await app.stepBy(() => keyboard.press('Enter'))
  }

  await press('Round 1')
  await app.keys('Space')
  await tabTo('Turn the tile')
  await keyboard.press('ArrowRight')
  await app.stepBy(() => keyboard.press('Space'))
  await expect(app.puzzle).toHaveAccessibleName('Puzzle: _O_ ___')

  await tabTo('Correct Bo')
  await keyboard.press('Enter')
  await press('Give Wild')
  await keyboard.press('Escape')
  await press('Give Bo the turn')
  await expect(app.podium('Bo')).toHaveAttribute('data-status', 'turn')

  await app.key('?')
  await expect(app.console.getByRole('dialog', { name: 'Keys' })).toContainText('Pass the turn')
  await keyboard.press('Escape')
  await tabTo('Reveal')
  await keyboard.press('Enter')
  await app.stepBy(() => keyboard.press('Enter'))
  await expect(app.puzzle).toHaveAccessibleName('Puzzle: TOP HAT')
  await app.keys('Space')
  await expect(app.heading).toHaveText('Break')
})
