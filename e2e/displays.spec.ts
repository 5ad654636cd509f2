import {
  boundsOnScreen,
  hasTwoScreens,
  LAPTOP,
  NEEDS_TWO_SCREENS,
  plugProjector,
  PROJECTOR,
  stackingOrder,
  unplugProjector,
  xdotool,
} from './support/desktop'
import { expect, test, THREE, TITLES, UNWATCHED } from './support/wheelhouse'

test.use(UNWATCHED)

test.skip(!hasTwoScreens, NEEDS_TWO_SCREENS)

const PUZZLE = 'Thing,A PROJECTOR WITH A LOOSE CABLE AT THE BACK'

async function boardFills(app, bounds) {
  await expect.poll(() => app.windowState('board')).toMatchObject({ fullscreen: true, visible: true })
  const { id } = await app.windowState('board')
  await expect.poll(() => boundsOnScreen(id)).toEqual(bounds)
}

async function boardIsBehindConsole(app) {
  await expect.poll(() => app.windowState('board')).toMatchObject({ fullscreen: false, visible: true })
  const [board, desk] = [await app.windowState('board'), await app.windowState('console')]
  await expect.poll(() => stackingOrder().filter((id) => [board.id, desk.id].includes(id))).toEqual([board.id, desk.id])
  await expect.poll(() => boundsOnScreen(board.id)?.width ?? Infinity).toBeLessThan(LAPTOP.width)
  await expect.poll(async () => (await app.windowState('console')).focused).toBe(true)
}

test('the board fills the second display by itself, and the console keeps the focus', async ({ app }) => {
  await app.launch(...THREE)
  await boardFills(app, PROJECTOR)
  expect((await app.windowState('console')).bounds.x).toBeLessThan(LAPTOP.width)
  expect([await app.console.title(), await app.board.title()]).toEqual([TITLES.console, TITLES.board])
})

test('an unplugged projector never covers the console, and gets the board back', async ({ app }) => {
  await app.launch(...THREE, ...app.pack(PUZZLE))
  await app.keys('Space', 'Space', 'Space')

  for (let pull = 0; pull < 3; pull++) {
    await expect(app.answer).toHaveAccessibleName('Answer: A PROJECTOR WITH A LOOSE CABLE AT THE BACK')
    unplugProjector()
    await expect(app.console.getByRole('alert')).toContainText('The projector is unplugged')
    await expect(app.heading).toHaveText('Paused · Waiting for a buzz')
    await boardIsBehindConsole(app)
    await expect(app.answer).toHaveAccessibleName(/_/)

    plugProjector()
    await boardFills(app, PROJECTOR)
    await expect(app.console.getByRole('alert')).toBeHidden()
    await app.key('Space')
    await expect(app.heading).toHaveText('Waiting for a buzz')
  }
})

test('a cable that flickers leaves the board on the projector', async ({ app }) => {
  await app.launch(...THREE)
  for (const pause of [50, 300, 450]) {
    unplugProjector()
    await app.console.waitForTimeout(pause)
    plugProjector()
    await app.console.waitForTimeout(pause)
  }
  await app.console.waitForTimeout(1500)
  await boardFills(app, PROJECTOR)
  await expect.poll(() => app.inMain('console', (window) => window.isAlwaysOnTop())).toBe(false)
})

test('with one display the board is a window, and the answer is masked until the host peeks', async ({ app }) => {
  unplugProjector()
  await app.launch(...THREE, ...app.pack('Thing,SECRET WORD'))
  await boardIsBehindConsole(app)
  await app.jumpTo('Round 1')
  await expect(app.console.getByText('Puzzle hidden')).toBeVisible()
  await app.keys('Space')
  await expect(app.answer).toHaveAccessibleName('Answer: ______ ____')
  await expect(app.button('E')).toHaveText('E')

  await app.button('Hold to peek').hover()
  await app.console.mouse.down()
  await expect(app.answer).toHaveAccessibleName('Answer: SECRET WORD')
  await expect(app.button('E, 2 in the puzzle')).toBeVisible()
  await app.console.mouse.up()
  await expect(app.answer).toHaveAccessibleName('Answer: ______ ____')

  await app.console.keyboard.down('Control')
  await app.console.keyboard.down('e')
  await expect(app.answer).toHaveAccessibleName('Answer: SECRET WORD')
  await app.console.keyboard.up('e')
  await expect(app.answer).toHaveAccessibleName('Answer: ______ ____')

  plugProjector()
  await boardFills(app, PROJECTOR)
  await expect(app.answer).toHaveAccessibleName('Answer: SECRET WORD')
})

test("with the board brought forward on one display, the host's keys go on working", async ({ app }) => {
  unplugProjector()
  await app.launch(...THREE, '--sealed', ...app.pack('Thing,ALL 123 BALLOONS'))
  await app.button('Board in a window').click()
  await app.button('Show the board').click()
  await expect.poll(async () => (await app.windowState('board')).focused).toBe(true)
  await app.stepBy(() => xdotool('key', 'space'))
  xdotool('key', 'question')
  await expect(app.console.getByRole('dialog', { name: 'Keys' })).toBeVisible()
  await expect.poll(async () => (await app.windowState('console')).focused).toBe(true)

  // The console is kept busy, so the solution is begun before the judge opens. Its double letter is no slip.
  await app.key('Escape')
  await app.jumpTo('Round 1')
  await app.keys('Space')
  await app.focus('board')
  await app.console.evaluate(() => {
    setTimeout(() => {
      const until = Date.now() + 600
      while (Date.now() < until);
    })
  })
  xdotool('type', '--delay', '20', '\rall ')
  await expect(app.console.locator('[data-solution]')).toHaveValue('all ')
  // Digits are buzzers until the field is open.
  xdotool('type', '--delay', '90', '123 balloons\r')
  await expect(app.heading).toHaveText('Ann solved it')
})

test('the picker numbers the displays, swaps the windows, and is remembered', async ({ app }) => {
  await app.launch(...THREE)
  await app.button('Projector').click()
  await app.button('Identify displays').click()
  const badges = () =>
    app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()
        .filter((window) => window.isVisible() && window.getTitle().startsWith('Display'))
        .map((window) => `${window.getTitle()} ${window.getBounds().x < 1366 ? 'left' : 'right'}`)
        .sort(),
    )
  await expect.poll(badges, { intervals: [100] }).toEqual(['Display 1 left', 'Display 2 right'])
  await expect.poll(badges).toEqual([])

  await app.console.getByRole('radio', { name: 'Display 1' }).click()
  await boardFills(app, LAPTOP)
  expect((await app.windowState('console')).bounds.x).toBeGreaterThanOrEqual(PROJECTOR.x)
  await expect(app.console.getByRole('alert')).toContainText('This desk has moved to another display')
  await app.quit()

  await app.launch()
  await boardFills(app, LAPTOP)
  await app.button('Projector').click()
  await app.console.getByRole('radio', { name: 'A window' }).click()
  await boardIsBehindConsole(app)
})

test('the answer is masked while the console is on the projector', async ({ app }) => {
  await app.launch(...THREE, ...app.pack('Thing,SECRET WORD'))
  await app.keys('Space', 'Space')
  await app.inMain('console', (window) => window.unmaximize())
  await expect(async () => {
    await app.inMain('console', (window) => window.setPosition(1500, 100))
    await expect(app.answer).toHaveAccessibleName('Answer: ______ ____', { timeout: 1000 })
  }).toPass()
})
