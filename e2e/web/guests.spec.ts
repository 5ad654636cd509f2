import { SWEEP_MS } from '../../shared/direction'
import { devtools, drawn } from '../pictures/camera'
import { WORST } from '../pictures/content'
import { fontsOf } from '../pictures/fonts-of'
import { textFaults } from '../pictures/text-faults'
import { seriousFaults } from '../support/axe'
import { scripted } from '../support/scripted'
import { expect, PHONE, test, THREE } from '../support/served'
import {
  answerField,
  button,
  crowdOf,
  expectTiles,
  guestView,
  heading,
  join,
  leaveAboveKeyboard,
  puzzleOf,
  setHidden,
  SMALL_PHONE,
  STILL_PHONE,
  tapTile,
  typeOn,
  wiredPhone,
} from './guest-phone'
import { touchFaults } from './touch-faults'

const ANSWER = 'PIECE OF CAKE'
const PLAY_ALONG = { type: 'set-options', options: { playAlong: true } }
const TABLES = { type: 'new-show', names: ['Table 1', 'Table 2', 'Table 3'], preset: 'whole-room', length: '10-minute' }
const ABOVE_KEYBOARD = 270
const MOST_BYTES = 150_000

const status = (page) => page.getByRole('status')
const score = (page) => page.getByRole('definition')
const jump = (segment) => ({ type: 'jump', segment })

async function openRoom(served, ...flags) {
  await served.start(...flags, ...served.pack(`Phrase,${ANSWER}`))
  await served.command(PLAY_ALONG)
}

test('a guest plays a show from the door to the finale, beside 300 others', async ({ served }) => {
  await served.start(...served.pack(`Phrase,${ANSWER}`, 'Thing,SLICE OF CAKE'))
  await served.command(PLAY_ALONG, TABLES)
  const crowd = await crowdOf(served, 300)
  await crowd((number) => ({ type: 'join-room', name: `Guest no. ${number * 1000}`, team: number % 3 }))
  const { page, sentOf } = await wiredPhone(served)

  await button(page, 'Make up a name for me').tap()
  await expect(page.getByLabel('Your name')).toHaveValue(/^[A-Z][a-z]+ \d{3}$/)
  await button(page, 'Join').tap()
  await expect(page.getByRole('alert')).toHaveText('Pick your team')
  await join(page, 'Zoë', 'Table 2')
  await expect(heading(page, 'You’re in!')).toBeVisible()

  await served.command(jump(1), 'show-puzzle')
  await expectTiles(page, '_____ __ ____')
  await expect(score(page)).toHaveText('1,000')
  const answer = (await served.state()).show.puzzle.category === 'Phrase' ? ANSWER : 'SLICE OF CAKE'
  const slip = answer.replace('CAKE', 'LAKE')
  await answerField(page).tap()
  await typeOn(page, slip.toLowerCase())
  const { x, y } = await button(page, 'Lock in').boundingBox()
  for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(x + 60, y + 20)
  await expect(status(page)).toHaveText('1,000 points if you are right. You can still change it.')
  expect(sentOf('guess')).toEqual([{ type: 'guess', text: slip, puzzle: expect.any(Number) }])

  await tapTile(page, 7)
  await typeOn(page, 'c')
  await expect(status(page)).toHaveText('Your earlier answer stands until you replace it.')
  await button(page, 'Replace').tap()
  await expect(button(page, 'Locked in')).toBeVisible()
  await crowd((number) => ({ type: 'guess', text: number % 2 ? answer : slip }))
  expect((await served.state()).room.lockedIn).toBe(301)

  // A second scan, on a phone that has kept nothing but who it is.
  await page.evaluate(() =>
    Object.keys(localStorage).forEach((key) => /guess/.test(key) && localStorage.removeItem(key)),
  )
  await setHidden(page, true)
  const second = await page.context().newPage()
  await second.goto(served.links.buzzer)
  await expectTiles(second, answer)
  await expect(button(second, 'Locked in')).toBeVisible()
  await second.close()

  await served.command('reveal-puzzle')
  await expect(heading(page, 'You got it!')).toBeVisible()
  await expect(page.locator('[aria-live]')).toHaveText('You got it! 1,000 points')
  await expect(score(page)).toHaveText(['1,000', '1 of 301'])
  expect(await page.evaluate(() => document.getAnimations().length), 'with reduced motion').toBe(0)
  await page.emulateMedia({ reducedMotion: 'no-preference' })
  await expect(page.locator('.confetti i').first()).toHaveCSS('animation-name', /burst/)
  await page.emulateMedia({ reducedMotion: 'reduce' })

  await served.command(jump(3), 'show-puzzle')
  await expectTiles(page, '_____ __ ____')
  await answerField(page).tap()
  await page.keyboard.insertText('Piece of lake')
  await page.keyboard.press('Enter')
  await expect(button(page, 'Locked in')).toBeVisible()
  await served.command('reveal-puzzle')
  await expect(heading(page, 'Not this time')).toBeVisible()
  await expect(page.getByText('Your answer: PIECE OF LAKE')).toBeVisible()

  await served.command(jump(4))
  await expect(page.getByText('Your answer: PIECE OF LAKE')).toBeHidden()
  await expect(heading(page, 'You beat the room!')).toBeHidden()
  await served.command('end-show')
  await page.reload()
  await expect(heading(page, 'You beat the room!')).toBeVisible()
  await expect(page.getByRole('listitem')).toHaveCount(5)
  await expect(page.locator('[aria-current]')).toHaveText(/1\s*Zoë\s*1,000/)
})

test('a guest is told why they cannot join, corrects their name, gets a team, and asks for a seat', async ({
  served,
}) => {
  await openRoom(served)
  await served.command({ type: 'set-door', open: false })
  const page = await served.open(served.links.buzzer, STILL_PHONE)
  await expect(heading(page, 'Joining is closed')).toBeVisible()
  await button(page, 'Ask for a seat on stage').tap()
  await expect(button(page, 'Ask to join')).toBeVisible()
  await button(page, 'Back').tap()
  await served.command({ type: 'set-door', open: true })

  const crowd = await crowdOf(served, 1)
  await crowd(() => ({ type: 'join-room', name: 'Sam' }))
  const REFUSED = [
    [' ', 'A name cannot be empty.'],
    ['a'.repeat(25), 'A name has at most 24 characters.'],
    ['sam', 'Someone has that name already. Add an initial.'],
  ]
  for (const [name, why] of REFUSED) {
    await page.getByLabel('Your name').fill(name)
    await button(page, 'Join').tap()
    await expect(page.getByRole('alert')).toHaveText(why)
  }
  await join(page, '<b>Sam</b>')
  await button(page, 'Change name').tap()
  await page.getByLabel('Your name').fill('Sam B')
  await button(page, 'Save').tap()
  await expect(heading(page, 'Sam B')).toBeVisible()

  await served.command(TABLES)
  await expect(heading(page, 'Pick your team')).toBeVisible()
  await page.getByRole('radio', { name: 'Table 3' }).tap()
  await button(page, 'Save').tap()
  await expect(page.locator('header')).toHaveText(/Sam B\s*Table 3/)

  await button(page, 'Ask for a seat on stage').tap()
  await expect(status(page)).toHaveText('You have asked the host for a seat.')
  await served.approve('Sam B')
  await expect(button(page, 'Leave seat')).toBeVisible()
})

test('a guess typed offline waits for its guest, and a phone that wakes catches up', async ({ served }) => {
  await openRoom(served, ...THREE)
  await served.command(jump(4), 'show-puzzle')
  const wire = await wiredPhone(served)
  const { page, sentOf } = wire
  await join(page, 'Zoë')

  await wire.drop()
  await expect(status(page)).toHaveText('No connection. Trying again…')
  await answerField(page).tap()
  await typeOn(page, 'piece of cake')
  await button(page, 'Lock in').tap()
  await expect(status(page)).toHaveText('Not sent: no connection.')
  wire.isUp = true
  await expect(status(page)).toHaveText('Not sent. You can send it now.')
  await page.reload()
  await expect(status(page)).toHaveText('Not sent. You can send it now.')
  await expectTiles(page, ANSWER)
  expect(sentOf('guess')).toEqual([])
  await button(page, 'Lock in').tap()
  await expect(button(page, 'Locked in')).toBeVisible()

  // The page's own clock is the measure, so that a busy machine cannot fail this.
  await page.clock.install()
  await page.reload()
  await expect(button(page, 'Locked in')).toBeVisible()
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000))
  const socketsBefore = wire.sockets.length
  await setHidden(page, true)
  wire.die()
  await served.command('reveal-puzzle')
  // It sleeps until the board has shown the answer, or it would rightly wait for that.
  await page.waitForTimeout(SWEEP_MS)
  await setHidden(page, false)
  await page.clock.runFor(1000)
  await expect(heading(page, 'You got it!')).toBeVisible()
  expect(wire.sockets.length).toBe(socketsBefore + 1)
})

test('a sound socket is kept at a wake, and a phone that hears news sends nothing', async ({ served }) => {
  await served.start()
  const sockets = []
  const pings = []
  const page = await served.open(served.links.buzzer, STILL_PHONE, async (page) => {
    await page.clock.install({ time: 0 })
    await page.clock.pauseAt(60_000)
    await page.routeWebSocket(/api\/socket/, (socket) => {
      sockets.push(socket)
      socket.onMessage((text) => pings.push(text))
    })
  })
  async function tell(name) {
    await expect.poll(() => sockets.length).toBe(1)
    sockets[0].send(JSON.stringify({ type: 'view', ...guestView({ guest: { name } }) }))
    await expect(heading(page, name)).toBeVisible()
  }

  for (const name of ['A', 'B', 'C', 'D']) {
    await tell(name)
    await page.clock.runFor(2000)
  }
  await setHidden(page, false)
  await tell('E')
  await page.clock.runFor(1900)
  await tell('F')
  expect([pings.length, sockets.length]).toEqual([1, 1])
})

test('tiles take a phone’s keyboard as it composes, rewrites and deletes', async ({ served }) => {
  await served.start()
  const phone = await scripted(served, served.links.buzzer, SMALL_PHONE)
  const { page, commands } = phone
  const show = (shown, more = {}) =>
    phone.show(guestView({ room: { puzzle: puzzleOf('Thing', 'CRÈME CAKE', shown) }, ...more }))
  const session = await devtools(page)
  const compose = (text) =>
    session.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length })

  await show('R')
  await tapTile(page, 8)
  await leaveAboveKeyboard(page, ABOVE_KEYBOARD)
  for (const word of ['c', 'cr', 'cre', 'crex', 'cre']) await compose(word)
  await expectTiles(page, 'CRE__ ____')
  await show('RMK')
  await expectTiles(page, 'CREM_ __K_')
  for (const word of ['crem', 'creme']) await compose(word)
  await page.keyboard.insertText('crème ')
  await compose('ca')
  await expectTiles(page, 'CRÈME CAK_')

  await button(page, 'Lock in').tap()
  await expect(status(page)).toHaveText('Fill every tile first.')
  await expect(answerField(page)).toBeFocused()
  await tapTile(page, 5)
  for (let count = 0; count < 2; count++) await page.evaluate(() => document.execCommand('delete'))
  await expectTiles(page, 'CRÈM_ _AK_')
  await expect(answerField(page)).toHaveAccessibleDescription('Word 1: C, R, È, M, blank. Word 2: blank, A, K, blank.')

  // A member of a table gets the buzzer without losing the keyboard, and a space is still a space.
  await show('RMK', { you: { state: 'seated', name: 'Ana', button: 'armed', line: '', seat: null } })
  await button(page, 'Buzz!').tap()
  await page.keyboard.type('e cake')
  await expectTiles(page, 'CRÈME CAKE')
  expect(commands).toEqual([{ type: 'press' }])
})

test('a contestant’s phone joins by itself, plays along, spins at a flick and calls a letter', async ({ served }) => {
  await openRoom(served)
  await served.command({ ...TABLES, names: ['Ann', 'Bo'] }, { type: 'set-options', options: { phonePlays: true } })
  const crowd = await crowdOf(served, 1)
  await crowd(() => ({ type: 'join-room', name: 'Ann' }))
  const { page, sentOf } = await wiredPhone(served)
  await button(page, 'Ask for a seat on stage').tap()
  await button(page, 'Ann').tap()
  await served.approve('Ann')
  await served.command(jump(1), 'show-puzzle')
  await expect(heading(page, 'Ann (2)')).toBeVisible()
  await expectTiles(page, '_____ __ ____')

  await served.command(jump(2), 'show-puzzle')
  const { x, y, width, height } = await page.locator('[data-flick]').boundingBox()
  const session = await devtools(page)
  async function drag(msPerStep) {
    const start = Date.now() / 1000
    for (const [step, type] of [
      'touchStart',
      'touchMove',
      'touchMove',
      'touchMove',
      'touchMove',
      'touchEnd',
    ].entries()) {
      const touchPoints = type === 'touchEnd' ? [] : [{ x: x + width / 4 + step * 40, y: y + height / 3 }]
      await session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints,
        timestamp: start + (step * msPerStep) / 1000,
      })
    }
  }
  await page.locator('[data-flick]').tap()
  await drag(400)
  await drag(16)
  await expect(heading(page, 'Flick the wheel')).toBeHidden()
  expect(sentOf('flick')).toHaveLength(1)

  // The wheel may stop on anything, so the host puts in a result.
  await served.command('undo', { type: 'enter-cash', value: 500 })
  await button(page, 'K').tap()
  await button(page, 'C').tap()
  await expect(button(page, 'E')).toHaveCount(0)
  await button(page, 'Play C').tap()
  await expect(score(page).first()).toHaveText('$1,000')
  await button(page, 'Buy a vowel').tap()
  await button(page, 'E').tap()
  await button(page, 'Play E').tap()
  await button(page, 'Spin!').tap()
  await expect(heading(page, 'Flick the wheel')).toBeHidden()
  expect(sentOf('pick-letter').map(({ letter }) => letter)).toEqual(['C', 'E'])
  expect(sentOf('flick')).toHaveLength(2)
})

test('a phone keeps an outcome back for as long as the board does', async ({ served }) => {
  await served.start()
  const phone = await scripted(served, served.links.buzzer, STILL_PHONE)
  const viewWith = (shown) => guestView({ room: { puzzle: puzzleOf('Phrase', ANSWER, shown) } })
  await phone.show(viewWith(''))
  await phone.show({ ...viewWith('C'), hold: { id: 1, puzzleMs: 60_000, seatMs: 60_000 } })
  await phone.show({ ...viewWith('CE'), hold: { id: 2, puzzleMs: 60_000, seatMs: 60_000 } })
  await expectTiles(phone.page, '___C_ __ C___')
  await phone.show({ ...viewWith('CE'), hold: { id: 2, puzzleMs: 50, seatMs: 50 } })
  await expectTiles(phone.page, '__ECE __ C__E')
})

test('every state fits the smallest phone with the worst content, and passes axe', async ({ served }) => {
  await served.start()
  const phone = await scripted(served, served.links.buzzer, SMALL_PHONE)
  const { page } = phone
  const [category, answer] = WORST.pack[0].split(',')
  const puzzle = (state) => puzzleOf(category, answer, state === 'answered' ? answer : 'WM!', state)
  const teams = Array.from({ length: 12 }, (_, id) => ({ id, name: WORST.players[id] ?? `Table ${id}`, colour: id }))
  const name = WORST.players[4]
  const top = WORST.players.slice(0, 5).map((name, place) => ({ name, colour: place, points: 28_888, rank: place + 1 }))
  const scored = { name, seatId: 2, points: 28_888, rank: { place: 888, of: 1000 } }
  const guess = (points) => ({ guess: { text: answer, worth: 1000, points } })
  const seated = (button) => ({
    state: 'seated',
    name,
    button,
    line: '',
    seat: { colour: 0, team: null, total: WORST.total, roundMoney: 0 },
  })
  const { letters, vowels } = WORST.alphabet
  const turn = (canSpin) => ({
    canSpin,
    letters: [...letters].map((letter) => ({
      letter,
      vowel: vowels.includes(letter),
      allowed: vowels.includes(letter) === canSpin,
    })),
  })
  /** Each is known by what it shows. Those with `isTyping` are also seen with the keyboard up. */
  const STATES = {
    '.notice .aside': { guest: null, room: { isDoorOpen: false } },
    '.dice': { guest: null, isTyping: true },
    '.asking': { you: { state: 'asking', name } },
    '.locked': { room: { puzzle: puzzle('open') }, guest: guess(null), isTyping: true },
    '.buzz': { room: { puzzle: puzzle('open') }, you: seated('armed'), isTyping: true },
    '.closed': { room: { puzzle: puzzle('closed') }, guest: guess(null) },
    '.wrong': { room: { puzzle: puzzle('answered') }, guest: guess(0) },
    '.right': { room: { puzzle: puzzle('answered') }, guest: guess(1000) },
    '[aria-current]': { room: { top, isOver: true } },
    '.drawn': { guest: { isDrawn: true } },
    '[data-flick]': { you: seated('turn'), turn: turn(true) },
    '.keys': { you: seated('turn'), turn: turn(false) },
  }
  const lowest = (elements) => Math.max(...elements.map((each) => each.getBoundingClientRect().bottom))

  async function expectToFit(where) {
    await drawn(page)
    expect.soft([...(await page.evaluate(textFaults)), ...(await page.evaluate(touchFaults))], where).toEqual([])
  }

  for (const language of ['en', 'es', 'fr', 'de', 'it', 'pl']) {
    for (const [shown, { isTyping, room, guest, ...rest }] of Object.entries(STATES)) {
      const look = { ...WORST.branding, language }
      await phone.show(
        guestView({ look, room: { teams, ...room }, guest: guest === null ? null : { ...scored, ...guest }, ...rest }),
      )
      await page.locator(`:root[lang=${language}] ${shown}`).waitFor()
      await expectToFit(`${language}, ${shown}`)
      if (language === 'en') expect.soft(await seriousFaults(page), shown).toEqual([])
      if (!isTyping) continue

      await leaveAboveKeyboard(page, ABOVE_KEYBOARD)
      await expectToFit(`${language}, ${shown}, with the keyboard`)
      expect.soft(await page.locator('.tile, .action, .buzz').evaluateAll(lowest)).toBeLessThanOrEqual(ABOVE_KEYBOARD)
      if (room) expect.soft((await page.locator('.tile').first().boundingBox()).width).toBeGreaterThan(19)
      await leaveAboveKeyboard(page, null)
    }
  }
})

test('a first load is at most 150 KB on the wire, with its fonts', async ({ served }) => {
  await openRoom(served, ...THREE)
  await served.command(jump(4), 'show-puzzle')
  // The last is the worst: a phone in one language at a show in another.
  for (const [language, locale] of [
    ['en', 'en-GB'],
    ['fr', 'fr-FR'],
    ['pl', 'fr-FR'],
  ]) {
    await served.command({ type: 'set-branding', branding: { language } })
    const requests = []
    const page = await served.open(served.links.buzzer, { ...PHONE, locale }, (page) =>
      page.on('request', (request) => requests.push(request)),
    )
    await page.locator(`:root[lang=${language}] .dice`).tap()
    await page.locator('.primary').tap()
    await expectTiles(page, '_____ __ ____')
    await drawn(page)

    const sizes = await Promise.all(requests.map((request) => request.sizes()))
    const bytes = sizes.reduce((sum, size) => sum + size.responseHeadersSize + size.responseBodySize, 0)
    expect(requests.filter((request) => request.resourceType() === 'font')).toHaveLength(2)
    expect(bytes).toBeGreaterThan(MOST_BYTES / 2)
    expect(bytes, `${locale} at ${language}`).toBeLessThanOrEqual(MOST_BYTES)
    await page.close()
  }
})

test('names in other scripts are drawn from the phone’s own small fonts', async ({ served }) => {
  await served.start()
  const phone = await scripted(served, served.links.buzzer, STILL_PHONE)
  const top = WORST.players.slice(1, 6).map((name, place) => ({ name, colour: null, points: 1, rank: place + 1 }))
  await phone.show(guestView({ room: { top } }))
  await expect(phone.page.getByRole('listitem')).toHaveCount(5)
  await expect.poll(() => fontsOf(phone.page, 'li .words')).toEqual(['Inter', 'Montserrat'])
})
