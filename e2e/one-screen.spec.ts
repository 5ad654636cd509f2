import { seriousFaults } from './support/axe'
import { PHRASES, prepareLesson, typePhrase } from './support/classroom'
import {
  boundsOnScreen,
  hasTwoScreens,
  LAPTOP,
  NEEDS_TWO_SCREENS,
  plugProjector,
  PROJECTOR,
  unplugProjector,
} from './support/desktop'
import { expect, test, THREE } from './support/wheelhouse'

test.use({ economies: { paint: true, sound: true, motion: true } })
test.skip(!hasTwoScreens, NEEDS_TWO_SCREENS)
test.beforeEach(unplugProjector)

const tilesOf = (app) => app.console.getByRole('img', { name: /^Puzzle/ })

async function fills(app, role, bounds) {
  const { id } = await app.windowState(role)
  await expect.poll(() => boundsOnScreen(id)).toEqual(bounds)
}

test('a lesson goes from a pasted list to its recap, and replays what nobody solved', async ({ app }) => {
  const phrases = PHRASES.slice(0, 2)
  await app.launch()
  await prepareLesson(app, phrases, { groups: 5, minutes: 5 })
  expect(await seriousFaults(app.console)).toEqual([])
  await app.button('Start lesson').click()
  await fills(app, 'console', LAPTOP)
  expect((await app.windowState('board')).visible).toBe(false)

  await app.keys('Space', 'Space', 'Ctrl+H')
  await expect(app.console.getByText(new RegExp(`^(${phrases.map(([, hint]) => hint).join('|')})$`))).toBeVisible()
  await app.keys('Space', '2')
  await expect(app.heading).toHaveText('Group 2 buzzed: type it into the tiles')
  expect(await seriousFaults(app.console)).toEqual([])
  await typePhrase(app, phrases)
  await app.keys('Enter')
  await expect(app.console.getByRole('group', { name: 'Group 2', exact: true })).toContainText('1,000 pts')

  await app.keys('Space', 'Space')
  await app.button('More').click()
  await app.button('Reveal').click()
  await app.clicks('Reveal to the room?')
  await app.keys('Space')
  await expect(app.heading).toHaveText('Recap, page 1 of 1')
  for (const [phrase, hint] of phrases)
    await expect(app.console.getByRole('listitem').filter({ hasText: phrase.toUpperCase() })).toContainText(hint)
  await app.clicks('Replay 1 missed phrase', 'Show the puzzle')
  await expect(tilesOf(app)).toHaveAccessibleName(/^Puzzle: [^A-Z]+$/)
})

test('a round runs from the board by keys, a finger and a clicker, and a projector takes it over', async ({ app }) => {
  await app.launch(...THREE, ...app.pack('Thing,SECRET WORD'))
  await app.jumpTo('Round 1')
  await app.keys('Space')
  await app.key('F11', 'board')
  await fills(app, 'console', LAPTOP)
  await expect(tilesOf(app)).toHaveAccessibleName('Puzzle: ______ ____')
  await expect(app.console.getByText(/peek/i)).toHaveCount(0)
  const land = async () => {
    await app.key('Ctrl+R')
    await app.stepBy(() => app.console.getByRole('button', { name: /\$900/ }).first().click())
  }

  await land()
  await app.keys('r')
  await expect(tilesOf(app)).toHaveAccessibleName('Puzzle: ___R__ __R_')

  await app.console.mouse.click(600, 200)
  await app.clicks('E')
  await expect(tilesOf(app)).toHaveAccessibleName('Puzzle: _E_RE_ __R_')

  // The clicker's light passes over the consonants, which need a spin.
  await app.key('.')
  await expect(app.button('A')).toBeFocused()
  for (const vowel of 'EIO') {
    await app.key('PageDown')
    await expect(app.button(vowel)).toBeFocused()
  }
  await app.keys('.')
  await expect(tilesOf(app)).toHaveAccessibleName('Puzzle: _E_RE_ _OR_')
  await app.keys('PageUp')
  await expect(tilesOf(app)).toHaveAccessibleName('Puzzle: _E_RE_ __R_')

  await app.keys('Enter')
  for (const letter of 'SKTWOD') await app.key(letter)
  await app.keys('Enter')
  await expect(app.heading).toContainText('Bo')
  await app.keys('Ctrl+O')
  await expect(tilesOf(app)).toHaveAccessibleName('Puzzle: SECRET WORD')

  const step = await app.console.locator('[data-step]').getAttribute('data-step')
  plugProjector()
  await fills(app, 'board', PROJECTOR)
  await expect(app.puzzle).toHaveAccessibleName('Puzzle: SECRET WORD')
  await expect(app.console.getByRole('navigation', { name: 'Rundown' })).toBeVisible()
  await expect(app.console.locator('[data-step]')).toHaveAttribute('data-step', step)
  await expect.poll(async () => (await app.windowState('console')).fullscreen).toBe(false)
})
