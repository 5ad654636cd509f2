import { hasTwoScreens, NEEDS_TWO_SCREENS, xdotool } from './support/desktop'
import { sharedTest } from './support/shared-app'
import { expect, test, THREE, UNWATCHED } from './support/wheelhouse'

test.use(UNWATCHED)

const LONG = 'Phrase,LONG PUZZLES KEEP THE TILES TURNING ROUND FOR AGES'

async function openTossUp(app) {
  await app.newShow([LONG])
  await app.keys('Space', 'Space')
}

/** In an app of its own, for a test that leaves a window or a gamepad behind, or must not follow a buzz. */
async function launchTossUp(app) {
  await app.launch(...THREE, ...app.pack(LONG))
  await app.keys('Space', 'Space')
}

const buzzes = (app) => app.console.getByRole('region', { name: 'Log' }).getByText(/'s buzz$/)
const tilesAreTurning = (app) => expect(app.puzzle).toHaveAccessibleName(/^Puzzle: .*[A-Z].*[A-Z]/)

test.describe('real key presses', () => {
  test.skip(!hasTwoScreens, NEEDS_TWO_SCREENS)

  for (const role of ['console', 'board']) {
    sharedTest(
      `with the ${role} focused, the first of three buzzes wins, and the host's keys work`,
      async ({ app }) => {
        await openTossUp(app)
        await app.focus(role)
        await app.stepBy(() => xdotool('key', 'space'))
        xdotool('key', '--delay', '0', '2', '3', '1')
        await expect(app.podium('Bo')).toHaveAttribute('data-status', 'buzzed')
        await app.stepBy(() => xdotool('key', 'n'))
        await expect(app.podium('Bo')).toHaveAttribute('data-status', 'locked-out')
        await expect(buzzes(app)).toHaveText(["Bo's buzz"])

        await tilesAreTurning(app)
        xdotool('key', '2', 'ctrl+shift+3')
        await expect(app.heading).toHaveText('Cy buzzed')
        await app.stepBy(() => xdotool('key', 'y'))
        await expect(app.podium('Cy')).toContainText('$1,000')
      },
    )
  }

  sharedTest('a press before the start, or a key held through it, never wins', async ({ app }) => {
    await openTossUp(app)
    xdotool('key', '2', 'keydown', '1')
    try {
      // Long enough for the key to be repeating.
      await app.console.waitForTimeout(1000)
      await app.clicks('Start the tiles')
      await tilesAreTurning(app)
      await expect(buzzes(app)).toHaveCount(0)
    } finally {
      xdotool('keyup', '1')
    }
    xdotool('sleep', '0.3', 'key', '1')
    await expect(app.heading).toHaveText('Ann buzzed')
  })

  test('the console warns while neither window has the focus', async ({ app }) => {
    await launchTossUp(app)
    const warning = app.console.getByRole('alert').filter({ hasText: 'Neither window has the focus' })
    await expect(warning).toBeHidden()
    await app.electron.evaluate(({ BrowserWindow }) => void new BrowserWindow({ width: 300, height: 200 }))
    await expect(warning).toBeVisible()
    await app.focus('board')
    await expect(warning).toBeHidden()
  })

  test('buzzers bound to Space and B only buzz, and the host gets other keys', async ({ app }) => {
    await app.launch('--seed', '7', ...app.pack('Thing,BIG BLUE BUBBLE BATH'))
    await app.button('New show').click()
    await app.console.keyboard.type('Ann\nBo')
    for (const [name, key, label] of [
      ['Ann', 'space', 'Space'],
      ['Bo', 'b', 'B'],
    ]) {
      await app.console.getByRole('button', { name: `Buzzer for ${name}` }).click()
      await expect(app.button(`Buzzer for ${name}: press it now`)).toBeVisible()
      xdotool('key', key)
      await expect(app.button(`Buzzer for ${name}: ${label}`)).toBeVisible()
    }
    await expect(app.console.getByText('Space is a buzzer, so in the show you press F2')).toBeVisible()

    const third = app.console.getByLabel('Contestant 3', { exact: true })
    await third.click()
    xdotool('type', 'ab c')
    await expect(third).toHaveValue('ab c')
    xdotool('key', 'Return')
    await expect(app.button('Start the show')).toContainText('F2')

    await app.jumpTo('Round 1')
    await app.stepBy(() => xdotool('key', 'F2'))
    await app.landOn('$500')
    await app.stepBy(() => xdotool('key', 'b', 'space', 'g'))
    await expect(app.puzzle).toHaveAccessibleName('Puzzle: __G ____ ______ ____')
    await app.landOn('$500')
    await app.stepBy(() => xdotool('key', 'F3'))
    await expect(app.puzzle).toHaveAccessibleName('Puzzle: B_G B___ B_BB__ B___')

    await app.jumpTo('Toss-up')
    await app.keys('F2', 'F2')
    xdotool('key', 'space')
    await expect(app.heading).toHaveText('Ann buzzed')
  })

  test('a buzzer key types in a correction, which pauses a toss-up', async ({ app }) => {
    await launchTossUp(app)
    const total = app.console.getByRole('spinbutton', { name: 'Total' })
    await app.button('Correct Ann').click()
    await total.fill('')
    xdotool('sleep', '0.2', 'type', '1230')
    await expect(total).toHaveValue('1230')
    await app.keys('Enter')
    await expect(app.podium('Ann')).toContainText('$1,230')

    await app.keys('Space')
    await app.button('Correct Ann').click()
    await total.fill('')
    xdotool('sleep', '0.2', 'type', '2500')
    await expect(total).toHaveValue('2500')

    // As from a tablet. Armed buzzers come before any field.
    await app.console.evaluate(() => window.desk.send({ type: 'pause', on: false }))
    xdotool('sleep', '0.2', 'key', '3')
    await expect(app.podium('Cy')).toHaveAttribute('data-status', 'buzzed')
    await expect(total).toHaveValue('2500')
    await expect(app.console.getByRole('dialog').getByRole('alert')).toContainText('Cy has buzzed')
  })
})

sharedTest('the buzzer check shows on both screens, and its presses are not buzzes', async ({ app }) => {
  await app.newShow()
  await app.keys('Space')
  await app.button('Check buzzers').click()
  const check = app.board.locator('[data-scene=buzzer-check]')
  await expect(check).toContainText('Bo')
  const before = await check.innerHTML()
  await app.key('2')
  await expect(app.console.getByRole('dialog').getByRole('listitem').getByRole('status')).toHaveText([
    'Waiting',
    'Works',
    'Waiting',
  ])
  await expect.poll(() => check.innerHTML()).not.toBe(before)
  await app.key('Escape')
  await expect(app.board.locator('[data-scene=card]')).toBeVisible()
  await expect(buzzes(app)).toHaveCount(0)
})

test('a gamepad button is bound by pressing it, and buzzes', async ({ app }) => {
  await launchTossUp(app)
  // No real gamepad can be plugged in here, so the Gamepad API itself is stood in for.
  await app.console.evaluate(() => {
    window.pad = {
      id: 'Buzz (Vendor: 054c Product: 1000)',
      buttons: Array.from({ length: 20 }, () => ({ pressed: false })),
    }
    navigator.getGamepads = () => [window.pad]
  })
  const hold = (pressed) =>
    app.console.evaluate(async (pressed) => {
      window.pad.buttons[5].pressed = pressed
      await new Promise((polled) => setTimeout(polled, 50))
    }, pressed)

  await app.button('Buzzers').click()
  await app.console.getByRole('button', { name: 'Buzzer for Bo' }).click()
  await expect(app.button('Buzzer for Bo: press it now')).toBeVisible()
  await hold(true)
  await expect(app.button('Buzzer for Bo: Handset 2 red')).toBeVisible()
  await app.button('Close').click()

  await app.keys('Space')
  await tilesAreTurning(app)
  await expect(buzzes(app)).toHaveCount(0)
  await hold(false)
  await hold(true)
  await expect(app.heading).toHaveText('Bo buzzed')
})

sharedTest('contestants spin with their own buzzer once the host allows it', async ({ app }) => {
  await app.newShow()
  await app.jumpTo('Round 1')
  await app.keys('Space')
  await app.button('Settings').click()
  await app.button('Options').click()
  await app.console.getByRole('checkbox', { name: 'Contestants spin with their buzzer' }).check()
  await app.button('Close').click()
  await app.key('2')
  await app.keys('1')
  await expect(app.button('Undo: Spin')).toBeVisible()
  await app.keys('Ctrl+Z')
  await expect(app.button('Undo: Show the puzzle')).toBeVisible()
})
