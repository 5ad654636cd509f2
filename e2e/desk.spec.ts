import { sharedTest } from './support/shared-app'
import { expect, test, THREE, UNWATCHED } from './support/wheelhouse'

test.use(UNWATCHED)

const PACK = ['Phrase,PRETTY LITTLE THINGS', 'Phrase,BUTTER THE TOAST']

async function openRound(app, round = 'Round 1', preset?) {
  await app.newShow(PACK, preset)
  await app.jumpTo(round)
  await app.clicks('Show the puzzle')
}

const letter = (app, name) =>
  app.console.getByRole('region', { name: 'Letters' }).getByRole('button', { name: new RegExp(`^${name}(,|$)`) })
const remark = (app) => app.prompt.getByRole('alert')

sharedTest('a toss-up and a round can be run by mouse alone', async ({ app }) => {
  await app.newShow(['Phrase,PRETTY LITTLE THINGS'])
  await app.clicks('Start the show', 'Show the puzzle', 'Start the tiles', 'Buzz for Cy', 'Right')
  await app.jumpTo('Round 2')
  await app.clicks('Show the puzzle')
  await app.landOn('Prize')
  await app.stepBy(() => letter(app, 'T').click())
  await expect(app.podium('Ann')).toContainText('$2,500')
  await app.stepBy(() => letter(app, 'I').click())
  await app.landOn('Mystery (wedge 17)')
  await app.stepBy(() => letter(app, 'L').click())
  await app.clicks('Keep $2,000', 'They solve', 'Right')
  await expect(app.board.getByRole('status')).toContainText('Ann solves it and wins $4,250')
  await app.clicks('End show')
  await expect(app.prompt).toContainText('Ann wins with')
})

sharedTest('a double click acts once, and a clicked button does not steal Space', async ({ app }) => {
  await app.newShow()
  await app.button('Start the show').dblclick({ delay: 80 })
  await app.clicks('Swap')
  await app.keys('Space')
  await expect(app.console.getByRole('region', { name: 'Log' }).locator('strong')).toHaveText([
    'Show the puzzle',
    'Swap the puzzle',
    'On to Toss-up',
  ])
})

sharedTest('a key that cannot act says why, and a letter typed in a spin is held', async ({ app }) => {
  await openRound(app)
  await app.key('t')
  await expect(remark(app)).toHaveText('They must spin before they call a consonant.')
  await app.key('e')
  await expect(remark(app)).toHaveText('They do not have enough round money for a vowel.')
  await app.key('9')
  await expect(remark(app)).toContainText('9 does nothing here')

  await app.keys('Space')
  await app.key('t')
  await expect(app.prompt).toContainText('T is held')
  await expect(app.podium('Ann')).not.toContainText(/[1-9]/)
  await expect(app.button('Undo: Call T')).toBeVisible()
  await expect(app.board.getByRole('status')).toContainText("5 T's")
})

sharedTest('the host turns a tile, swaps the puzzle in private, and reveals it', async ({ app }) => {
  await openRound(app)
  const [first] = (await app.answer.getAttribute('aria-label')).match(/[A-Z ]{9,}/)
  await app.stepBy(() => app.answer.getByRole('button').first().click())
  await expect(app.puzzle).toHaveAccessibleName(/^Puzzle: [PB][_ ]+$/)
  await app.clicks('Swap')
  await expect(app.puzzle).toBeHidden()
  await app.keys('Space')
  await app.button('Reveal').click()
  await expect(app.puzzle).toHaveAccessibleName(/^Puzzle: [_ ]+$/)
  await app.clicks('Reveal to the room?')
  await expect(app.puzzle).toHaveAccessibleName(
    first.includes('PRETTY') ? 'Puzzle: BUTTER THE TOAST' : 'Puzzle: PRETTY LITTLE THINGS',
  )
  await expect(app.heading).toHaveText('No winner')
})

sharedTest('the host corrects a name, money, tokens and the turn', async ({ app }) => {
  const name = '<b>Zoë</b> & "Jo"'
  await openRound(app)
  await app.button('Correct Bo').click()
  await app.clicks('Give Wild', 'Give Gift', 'Take Gift', 'Put Gift back on the wheel')
  await app.console.getByRole('textbox', { name: 'Name' }).fill('ann')
  await app.button('Save').click()
  await expect(app.console.getByRole('dialog').getByRole('alert')).toHaveText('Another contestant has that name.')
  await app.console.getByRole('textbox', { name: 'Name' }).fill(name)
  await app.button('Round money plus 50').click({ clickCount: 2 })
  await app.button('Total plus 1000').click()
  await app.clicks('Save', `Give ${name} the turn`)

  await expect(app.podium(name)).toContainText(name)
  await expect(app.podium(name)).toContainText('$100')
  await expect(app.podium(name)).toContainText('$1,000')
  await expect(app.podium(name)).toHaveAttribute('data-status', 'turn')
  await expect(app.console.getByRole('listitem', { name }).getByRole('img')).toHaveAccessibleName('Wild')
  await app.button('Physical wheel').click()
  await expect(app.button('Gift')).toBeVisible()
  await expect(app.button('Wild')).toBeHidden()
})

sharedTest('contestants come and go in mid-round', async ({ app }) => {
  await openRound(app)
  await app.button('Add a contestant').click()
  await app.console.keyboard.type('Di')
  await app.keys('Enter')
  await app.button('Correct Ann').click()
  await app.clicks('Remove from the show')
  await expect(app.board.getByRole('group')).toHaveCount(3)
  await expect(app.podium('Di')).toContainText('$0')
  await expect(app.heading).toHaveText("Bo's turn")
  await app.keys('Ctrl+Z')
  await expect(app.podium('Ann')).toHaveAttribute('data-status', 'turn')
})

sharedTest('the host pauses a clock, blanks the board, calls the Final Spin and skips on', async ({ app }) => {
  await openRound(app, 'Round 3', 'tv')
  await app.key('Ctrl+R')
  await app.console.getByRole('spinbutton').fill('1250')
  await app.keys('Enter', 't')
  await expect(app.podium('Ann')).toContainText('$6,250')

  await app.key('Ctrl+B')
  await expect(app.board.locator('[data-scene=blank]')).toHaveText('')
  await app.clicks('Final Spin')
  await expect(app.board.locator('[data-scene=blank]')).toBeVisible()
  await app.key('Space')
  await expect(app.heading).toHaveText('Final Spin')

  await app.clicks('Skip', '2 min')
  await expect(app.podium('Ann')).toContainText('$0')
  const clock = app.console.getByRole('timer', { name: 'Time left' })
  await expect(clock).toHaveText(/1:5\d/)
  await app.key('Ctrl+P')
  await expect(app.button('Paused')).toBeVisible()
  const stoppedAt = await clock.textContent()
  await app.console.waitForTimeout(1500)
  await expect(clock).toHaveText(stoppedAt)
})

test('set-up names what is wrong, and keeps what was typed', async ({ app }) => {
  await app.launch()
  await app.button('New show').click()
  await app.console.keyboard.type('Ann')
  await app.button('Start show').click()
  await expect(app.console.getByRole('alert')).toHaveText('A show needs at least 2 contestants.')
  await app.console.getByLabel('Contestant 2', { exact: true }).fill('ANN')
  await app.button('Start show').click()
  await expect(app.console.getByRole('alert')).toContainText('Two contestants are called ANN')
  await app.console.getByLabel('Contestant 2', { exact: true }).fill('Bo')
  await app.console.getByRole('radio', { name: 'Simple' }).check()
  await app.button('Start show').click()
  await expect(app.console.getByText('Rundown · Simple')).toBeVisible()
  await expect(app.board.getByRole('group')).toHaveCount(2)
})

sharedTest('a doubled key acts once, and a hasty Space does not start the bonus clock', async ({ app }) => {
  // Both presses are made in one task, so that a slow machine cannot part them.
  const twice = (key) =>
    app.console.evaluate((key) => [1, 2].forEach(() => dispatchEvent(new KeyboardEvent('keydown', { key }))), key)
  await openRound(app, 'Round 3', 'tv')
  await app.landOn('Express')
  await app.keys('t')
  await twice('y')
  await expect(app.heading).toHaveText('Ann rides the Express')
  await app.keys('Enter', 'y')
  await expect(app.board.getByRole('status')).toContainText('Ann solves it')
  await expect(app.console.getByText('Call Y')).toBeHidden()

  await app.jumpTo('Bonus round')
  await app.clicks('Skip the spin')
  await app.keys('Space', 'Space', 'b', 'c', 'd', 'a')
  await twice(' ')
  await expect(remark(app)).toHaveText('Space was struck twice, and counted once.')
  await expect(app.heading).toHaveText('Ready for the clock')
  await app.afterAPause('PageUp')
  // A clicker's Next, and then Space.
  await app.console.evaluate(() =>
    ['PageDown', ' '].forEach((key) => dispatchEvent(new KeyboardEvent('keydown', { key }))),
  )
  await expect(remark(app)).toHaveText('That was very quick. Press again to start the clock.')
  await app.afterAPause('Space')
  await expect(app.heading).toHaveText('The clock is running')
})

test('closing the console in mid-show asks first', async ({ app }) => {
  await app.launch(...THREE, ...app.pack(...PACK))
  await app.jumpTo('Round 1')
  await app.clicks('Show the puzzle')
  await app.inMain('console', (window) => window.close())
  await app.button('Keep going').click()
  await expect(app.console.getByRole('dialog')).toBeHidden()
  await app.keys('Enter')

  await app.inMain('console', (window) => window.close())
  const closed = app.electron.waitForEvent('close')
  await app.button('Quit').evaluate((button) => void setTimeout(() => button.click()))
  await closed
  await app.launch()
  await expect(app.heading).toHaveText('Ann is solving')
})

test('a command resolves only once its view has arrived', async ({ app }) => {
  await app.launch()
  const stale = await app.console.evaluate(async () => {
    let title
    window.desk.subscribe(({ view }) => (title = view.board.look.title))
    const rename = async (_, n) => {
      await window.desk.send({ type: 'set-branding', branding: { title: String(n) } })
      return Number(title) >= n ? [] : [n]
    }
    return (await Promise.all(Array.from({ length: 60 }, rename))).flat()
  })
  expect(stale).toEqual([])
})
