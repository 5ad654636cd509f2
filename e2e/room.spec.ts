import { textFaults } from './pictures/text-faults'
import { seriousFaults } from './support/axe'
import { Guests } from './support/guests'
import { expect, test, THREE, UNWATCHED } from './support/wheelhouse'

test.use(UNWATCHED)

const MARKUP = '<b>Zoë</b> <img src=x>'
const DRAW_MS = 7000

/** The room's controls, on an app whose server listens on loopback only. */
async function roomOf(app) {
  await app.launch(...THREE)
  const page = app.console
  const send = async (command) => expect(await page.evaluate((it) => window.desk.send(it), command)).toBeNull()
  await send({ type: 'set-network', reach: 'local', port: 0 })
  await page.evaluate(() => window.desk.subscribe(({ view }) => (window.seen = { ...window.seen, ...view }), true))
  const link = await page.waitForFunction(() => window.seen?.network.links?.buzzer)
  const dialog = page.getByRole('dialog', { name: 'The room' })
  return {
    page,
    dialog,
    guests: new Guests(await link.jsonValue()),
    glance: page.getByRole('region', { name: 'The room', exact: true }),
    rows: dialog.getByRole('group', { name: 'Guests' }).getByRole('button'),
    status: (text) => page.getByRole('status').filter({ hasText: text }),
    send,
    async looksRight() {
      expect(await page.evaluate(textFaults)).toEqual([])
      expect(await seriousFaults(page)).toEqual([])
    },
  }
}

test('a host turns on play-along, follows the room from the desk, and brings up the leaders', async ({ app }) => {
  const room = await roomOf(app)
  const { page, dialog, guests, glance, rows, status } = room
  const scene = app.board.locator('[data-scene]')

  await test.step('only a show that needs guests asks for them', async () => {
    await expect(app.heading).toHaveText('Title card')
    await expect(app.button('Turn on play-along')).toBeHidden()
    await room.send({ type: 'new-show', names: ['Red table', 'Blue table'], preset: 'whole-room' })
    await expect(status('This show needs guests')).toBeVisible()
    await expect(glance).toBeHidden()
    await app.button('Turn on play-along').click()
    await expect(status('only this computer can')).toBeVisible()
  })

  await test.step('the Wi-Fi is kept, even when Esc ends the typing', async () => {
    await app.button('Settings').click()
    await app.button('Whole room').click()
    await expect(page.getByRole('checkbox', { name: /^Everyone plays along/ })).toBeChecked()
    await room.looksRight()
    await page.getByLabel('Password').fill('sesame')
    await page.getByLabel('Wi-Fi name').fill('Grand Hotel')
    await app.key('Escape')
    await expect
      .poll(() => page.evaluate(() => window.seen.options.wifi))
      .toEqual({ name: 'Grand Hotel', password: 'sesame' })
  })

  await test.step('the lobby is offered, and Space still starts the show', async () => {
    await app.button('Show the lobby').click()
    await expect(scene).toHaveAttribute('data-scene', 'join')
    for (const name of ['Al', 'Bea', MARKUP]) await guests.join(name, 'Red table')
    await expect(glance).toContainText(/3 guests\s*3 connected/)
    await expect(status('This show needs guests')).toBeHidden()
    await expect(status('The board shows the lobby')).toBeVisible()
    await room.looksRight()
    await app.keys('Space')
    await expect(status('The board shows')).toBeHidden()
    await app.keys('Space')
  })

  await test.step('rows stay put while guests join and score', async () => {
    const answer = await page.evaluate(() => window.seen.show.puzzle.tiles.map(({ character }) => character).join(''))
    await guests.guess(MARKUP, answer)
    await guests.guess('Al', 'no idea')
    await expect(glance).toContainText('2 locked in')
    await app.button('Guests…').click()
    const names = rows.locator('.name')
    const before = await names.allTextContents()
    await guests.join('Abe', 'Blue table')
    await guests.guess('Abe', answer)
    const at = Number(await page.locator('[data-step]').getAttribute('data-step'))
    await room.send({ type: 'step', at, command: { type: 'reveal-puzzle' } })
    await expect(rows.last()).toContainText(/Abe.*1,000/)
    await expect(names).toHaveText([...before, 'Abe'])
    await app.button('Sort by points').click()
    await expect(names).toHaveText([MARKUP, 'Abe', 'Al', 'Bea'])
    await room.looksRight()
    await app.key('Escape')
    await expect(glance).toContainText(`2 had it. First: ${MARKUP}`)
  })

  await test.step('a break offers the leaderboard, and the way back', async () => {
    await app.jumpTo('Break')
    await app.button('Show the leaderboard').click()
    await expect(scene).toHaveAttribute('data-scene', 'leaderboard')
    await app.button('Back to the show').click()
    await expect(scene).toHaveAttribute('data-scene', 'standings')
  })

  await test.step('the leaders take every seat in one step, which undo takes back', async () => {
    const seats = page.getByRole('region', { name: 'Contestants' })
    await app.button('Stage…').click()
    await app.button('Swap every seat').click()
    await room.looksRight()
    await app.clicks('Bring them up')
    await expect(dialog).toBeHidden()
    await expect(seats).toContainText('Abe')
    await expect(seats).toContainText(MARKUP)
    await expect(seats).not.toContainText('table')
    await app.keys('Ctrl+Z')
    await expect(seats).toContainText(/Red table.*Blue table/)
    await expect(seats).not.toContainText('Abe')
  })

  await test.step('the results list the guests', async () => {
    await app.button('Home').click()
    await page
      .getByRole('button', { name: /^Results/ })
      .first()
      .click()
    await app.button('Guests (4)').click()
    await expect(page.getByRole('row', { name: /Abe/ }).locator('> *')).toHaveText(['2', 'Abe', 'Blue table', '1,000'])
    await room.looksRight()
  })
  guests.leave()
})

test('a host corrects the list of guests, holds a raffle, and brings its winner into a team', async ({ app }) => {
  const room = await roomOf(app)
  const { page, dialog, guests, glance, rows, status } = room
  await room.send({ type: 'new-show', names: ['Gold', 'Purple'], members: [[], []], preset: 'simple' })
  await app.button('Settings').click()
  await app.button('Whole room').click()
  await page.getByRole('checkbox', { name: /^Everyone plays along/ }).click()
  await expect(glance).toHaveCount(2)
  await app.key('Escape')
  await Promise.all(Array.from({ length: 60 }, (_, index) => guests.join(`Guest ${index + 1}`, 'Gold')))
  await guests.join('Zoë', 'Gold')
  await expect(glance).toContainText('61 guests')

  await test.step('a search and Enter reach a guest whose row was not drawn', async () => {
    await app.button('Guests…').click()
    await expect(rows.first()).toBeVisible()
    expect(await rows.count()).toBeLessThan(30)
    await page.keyboard.type('zoe')
    await app.key('Enter')
    const editor = page.getByRole('dialog', { name: 'Zoë', exact: true })
    await editor.getByLabel('Name').fill('Guest 1')
    await editor.getByLabel('Team').selectOption('Purple')
    await app.button('Save').click()
    await expect(editor.getByRole('alert')).toHaveText('Another guest has that name.')
    await editor.getByLabel('Name').fill('Zoë B')
    await app.button('Save').click()
    await expect(rows).toHaveText([/Zoë B\s*Purple/])
  })

  await test.step('a hurried second press removes nobody, and a removed guest keeps their row', async () => {
    const question = page.getByRole('dialog', { name: 'Remove Zoë B?' })
    await rows.click()
    await app.button('Remove…').dblclick()
    await expect(question).toBeVisible()
    expect(await seriousFaults(page)).toEqual([])
    await app.key('Enter')
    await expect(question).toBeHidden()
    await expect(rows).toBeEnabled()
    await app.button('Remove…').click()
    await app.button('Remove them').click()
    await expect(rows).toHaveText([/Zoë B.*Removed/])
  })

  await test.step('the door', async () => {
    await app.button('Close the door').click()
    await expect(dialog).toContainText('The door is closed')
    await expect(guests.join('Late')).rejects.toThrow('door-closed')
    await app.button('Open the door').click()
    await expect(dialog).not.toContainText('The door is closed')
  })

  // The wheel stops when the test says so.
  await app.electron.evaluate((_, drawMs) => {
    const start = setTimeout
    globalThis.setTimeout = (action, delay, ...args) =>
      delay === drawMs ? void (globalThis.stopWheel = action) : start(action, delay, ...args)
  }, DRAW_MS)
  const headline = dialog.getByRole('status').getByRole('heading')
  const drawn = dialog.getByRole('list', { name: 'Already drawn' }).getByRole('listitem')
  async function draw(button) {
    const count = await drawn.count()
    await app.button(button).click()
    await expect(headline).toHaveText('The wheel is turning…')
    await expect(status('The board shows the draw.')).toBeVisible()
    await expect(drawn).toHaveCount(count)
    await app.electron.evaluate(() => globalThis.stopWheel())
    await expect(drawn).toHaveCount(count + 1)
    await expect(headline).toHaveText(/^Guest \d+$/)
    return headline.textContent()
  }

  await test.step('a winner is named only when the wheel stops, and can be put back', async () => {
    await app.button('Draw a name').click()
    const first = await draw('Spin for a name')
    const second = await draw('Draw again')
    await expect(dialog).toContainText('58 guests in the draw')
    await room.looksRight()
    await app.button(`Put back ${first}`).click()
    await expect(drawn).toHaveText([`${first}Back in the draw`, `${second} Put back`])
    await app.button('Put everyone back…').click()
    await app.button('Put them back').click()
    await expect(dialog).toContainText('60 guests in the draw')

    await app.button('Bring up…').click()
    await expect(status(`${second} joins Gold.`)).toBeVisible()
    await dialog.getByRole('radio', { name: /^Purple/ }).check()
    await expect(status(`${second} joins Purple.`)).toBeVisible()
    await app.clicks('Bring them up')
    await expect(status('The board shows')).toBeHidden()
    expect(await page.evaluate(() => JSON.stringify(window.seen.show.seats[1].team))).toContain(`"${second}"`)
  })
  guests.leave()
})
