import { DEFAULT_LOOK } from '../../shared/look'
import { FAREWELLS } from '../../shared/network'
import { drawn } from '../pictures/camera'
import { WORST } from '../pictures/content'
import { strayWordsIn } from '../pictures/stray-words'
import { textFaults } from '../pictures/text-faults'
import { seriousFaults } from '../support/axe'
import { scripted } from '../support/scripted'
import { expect, PHONE, SMALL_TV, test, THREE } from '../support/served'

test.use({ economies: { paint: true } })

const SMALLEST = [
  { width: 568, height: 320 },
  { width: 320, height: 568 },
]
const WORST_LOOK = { ...DEFAULT_LOOK, ...WORST.branding }
const WIDEST = WORST.players[4]
const MARKUP = '<img src=x><b>Al</b>'

const buzzer = (page) => page.getByRole('button', { name: /^Buzz/ })
const button = (page, name) => page.getByRole('button', { name, exact: true })

function seated(button) {
  const seat = { colour: 0, team: WORST.players[0], total: WORST.total, roundMoney: WORST.total }
  const you = { state: 'seated', name: WIDEST, button, line: `${WIDEST} was first`, seat }
  return { view: { look: WORST_LOOK, players: [], you } }
}

async function expectToFit(page, where) {
  for (const size of SMALLEST) {
    await page.setViewportSize(size)
    await drawn(page)
    expect.soft(await page.evaluate(textFaults), `${where} at ${size.width}`).toEqual([])
  }
}

test('each state of the button has its own words and vibration, and each press is sent once', async ({ served }) => {
  await served.start()
  const phone = await scripted(served, served.links.buzzer, PHONE, (page) =>
    page.addInitScript(() => {
      window.felt = []
      navigator.vibrate = (pattern) => window.felt.push(pattern)
    }),
  )
  const { page, commands } = phone
  const STATES = [
    ['idle', 'Stand by', []],
    ['armed', 'Buzz!', [[80]]],
    ['won', 'You’re first!', [[90, 60, 90, 60, 260]]],
    ['beaten', 'Too late', []],
    ['locked-out', 'Locked out', [[600]]],
    ['spin', 'Spin!', [[50, 70, 50]]],
    ['turn', 'Your turn', []],
    ['benched', 'On the bench', []],
    ['check', 'Press to test', []],
  ]
  await page.setViewportSize(SMALLEST[1])
  for (const [state, words, vibrations] of STATES) {
    // News that leaves the state as it was must not shake the phone again.
    for (const news of [seated(state), seated(state)]) await phone.show(news)
    await expect(buzzer(page)).toHaveAttribute('data-state', state)
    await expect(buzzer(page)).toHaveText(words)
    await page.touchscreen.tap(160, 200)
    await expect.poll(() => commands.splice(0), state).toEqual([{ type: 'press' }])
    expect(await page.evaluate(() => window.felt.splice(0)), state).toEqual(vibrations)
    await drawn(page)
    expect.soft(await page.evaluate(textFaults), state).toEqual([])
  }
  await expect(page.getByRole('definition')).toHaveText(['8,888,000 points', '8,888,000 points'])
  await expectToFit(page, 'seated')
  expect(await seriousFaults(page)).toEqual([])

  // A second finger while the first rests, a key held until it repeats, and Enter on the focused button.
  const session = await page.context().newCDPSession(page)
  const fingers = [0, 1].map((id) => ({ id, x: 120 + id * 80, y: 200 }))
  for (const count of [1, 2])
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers.slice(0, count) })
  await expect.poll(() => commands.length).toBe(2)
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  for (const action of ['down', 'down', 'up']) await page.keyboard[action]('Space')
  await buzzer(page).press('Enter')
  await buzzer(page).click()
  await button(page, 'Leave seat').tap()
  await button(page, 'Yes, leave').tap()
  await expect.poll(() => commands.map(({ type }) => type)).toEqual([...Array(5).fill('press'), 'leave-seat'])

  await page.evaluate(() => (navigator.vibrate = undefined))
  await phone.show(seated('armed'))
  await expect(page.getByRole('dialog')).toBeHidden()
  await phone.drop()
  await expect(buzzer(page)).toHaveText('No signal')
  phone.isUp = true
  await phone.show(seated('armed'))
  await expect(buzzer(page)).toHaveAttribute('data-state', 'armed')
  await phone.drop(FAREWELLS.renewed)
  await expect(page.getByRole('heading')).toHaveText('This link has expired')
  await expect(buzzer(page)).toHaveCount(0)
})

test('120 names fit the smallest phone, stay text, and can be narrowed by typing', async ({ served }) => {
  await served.start()
  const phone = await scripted(served, served.links.buzzer, PHONE)
  const { page, commands } = phone
  const names = [MARKUP, ...WORST.players, ...Array.from({ length: 107 }, (_, each) => `Guest ${each}`)]
  const players = names.map((name, id) => {
    return { name, id, team: ['Gold', 'Purple'][id % 2], colour: 8 + (id % 2), taken: id % 3 === 0 }
  })
  const you = { state: 'choosing', note: `Another phone now plays as ${WIDEST}.` }

  await phone.show({ view: { look: WORST_LOOK, players, you } })
  await expect(page.getByRole('region', { name: 'Gold' }).getByRole('button')).toHaveCount(60)
  await expect(button(page, MARKUP)).toHaveAccessibleDescription('Has a phone')
  await expect(page.getByRole('alert')).toHaveText(you.note)
  await expectToFit(page, 'two teams')
  await page.getByLabel('Your name').fill('eloise')
  await expect(page.getByRole('region').getByRole('button')).toHaveCount(1)
  await button(page, WORST.players[5]).tap()
  await expect.poll(() => commands).toEqual([{ type: 'ask-for-seat', name: WORST.players[5], playerId: 6 }])

  const seats = WORST.players.map((name, id) => ({ name, id, team: null, colour: id, taken: id === 1 }))
  await phone.show({ view: { look: WORST_LOOK, players: seats, you } })
  await expect(page.getByRole('region').getByRole('button')).toHaveCount(12)
  await expectToFit(page, 'twelve seats')
  expect(await seriousFaults(page)).toEqual([])

  await phone.show({ view: { look: WORST_LOOK, players: [], you: { state: 'asking', name: WIDEST } } })
  await expect(page.getByRole('heading')).toHaveText('Waiting for the host')
  await expectToFit(page, 'asking')
})

test("a phone fits every language's words, and fetches only the show's catalog", async ({ served }) => {
  await served.start()
  const fetched = []
  const noteCatalog = (request) => fetched.push(...(/assets\/(\w\w)-.*\.js/.exec(request.url())?.slice(1) ?? []))
  const phone = await scripted(served, served.links.buzzer, PHONE, (page) => page.on('request', noteCatalog))
  const { page } = phone
  const LANGUAGES = ['es', 'fr', 'de', 'it', 'pl']
  const BUTTONS = ['idle', 'armed', 'won', 'beaten', 'locked-out', 'spin', 'turn', 'benched', 'check']
  const seat = { colour: 0, team: null, total: 37_500, roundMoney: 1500 }
  const players = [{ name: 'Ana', id: 0, team: null, colour: 0, taken: true }]
  const STATES = [
    { state: 'choosing', note: null },
    { state: 'asking', name: 'Ana' },
    ...BUTTONS.map((button) => ({ state: 'seated', name: 'Ana', button, line: '', seat })),
  ]

  await page.setViewportSize(SMALLEST[1])
  for (const [index, language] of LANGUAGES.entries()) {
    const strayWords = strayWordsIn(language, ['Ana', DEFAULT_LOOK.title])
    for (const you of STATES) {
      await phone.show({ view: { look: { ...DEFAULT_LOOK, language }, players, you } })
      const shown = { choosing: '.chooser', asking: '.notice' }[you.state] ?? `[data-state=${you.button}]`
      await page.locator(`:root[lang=${language}] ${shown}`).waitFor()
      await drawn(page)
      const faults = [...(await page.evaluate(textFaults)), ...(await strayWords(page))]
      expect.soft(faults, `${language}, ${you.button ?? you.state}`).toEqual([])
    }
    expect(fetched).toEqual(LANGUAGES.slice(0, index + 1))
  }
})

test('a seat outlasts a reload and a second scan, but a window beside it is another phone', async ({ served }) => {
  await served.start(...THREE)
  const first = await served.open(served.links.buzzer, PHONE)
  const newTab = async (prepare = () => undefined) => {
    const page = await first.context().newPage()
    await page.addInitScript(prepare)
    await page.goto(served.links.buzzer)
    return page
  }
  const expectSeat = (page) => expect(page.getByRole('heading')).toHaveText('Bo')

  await button(first, 'Ask to join').tap()
  await expect(first.getByRole('alert')).toHaveText('A name cannot be empty.')
  await button(first, 'Ann').tap()
  await button(first, 'Choose another name').tap()
  await button(first, 'Bo').tap()
  await served.approve('Bo')
  await expectSeat(first)
  await first.reload()
  await expectSeat(first)

  // A browser under test never hides a page.
  await first.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true })
    document.dispatchEvent(new Event('visibilitychange'))
  })
  const second = await newTab()
  await expectSeat(second)
  const third = await newTab()
  await expect(button(third, 'Bo')).toHaveAccessibleDescription('Has a phone')

  // The tab in view is too slow to answer, so the new one takes its seat until it does.
  await second.evaluate(() => {
    const { postMessage } = BroadcastChannel.prototype
    BroadcastChannel.prototype.postMessage = function (word) {
      window.answer = () => postMessage.call(this, word)
    }
    document.dispatchEvent(new Event('visibilitychange'))
  })
  const hasty = await newTab(() => {
    const start = setTimeout
    window.setTimeout = (action, ms) => start(action, ms === 3000 ? 0 : ms)
  })
  await expectSeat(hasty)
  await second.waitForFunction(() => window.answer)
  await second.evaluate(() => window.answer())
  await expect(button(hasty, 'Bo')).toBeVisible()

  const blocked = await newTab(() => {
    for (const shelf of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, shelf, { get: () => JSON.parse('blocked') })
  })
  await expect(button(blocked, 'Cy')).toBeVisible()
})

test('the widest name that joins stays off the code that the room is scanning', async ({ served }) => {
  await served.start()
  await served.command({ type: 'join-code', on: true })
  const board = await served.open(served.links.board, SMALL_TV)
  const phone = await served.open(served.links.buzzer, PHONE)
  const name = 'W'.repeat(24)
  await phone.getByLabel('Your name').fill(name)
  await button(phone, 'Ask to join').tap()
  await served.approve(name)
  await expect(board.getByRole('listitem')).toHaveText(name)
  await board.getByRole('listitem').evaluate((tag) => Promise.all(tag.getAnimations().map(({ finished }) => finished)))
  expect(await board.evaluate(textFaults)).toEqual([])
})

/** The share of a page's pixels that are wholly clear, and of those down its left edge. */
async function clearness(page) {
  const png = await page.screenshot({ omitBackground: true })
  return page.evaluate(async (base64) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]))
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext('2d')
    pen.drawImage(picture, 0, 0)
    const share = (width) => {
      const { data } = pen.getImageData(0, 0, width, picture.height)
      let clear = 0
      for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] === 0) clear++
      return clear / (data.length / 4)
    }
    return { all: share(picture.width), edge: share(1) }
  }, png.toString('base64'))
}

test.describe(() => {
  // This one reads pixels.
  test.use({ economies: {} })

  test('a transparent board has nothing behind its set, in any theme', async ({ served }) => {
    await served.start(...THREE)
    const page = await served.open(`${served.links.board}&transparent=1`, { ...SMALL_TV, reducedMotion: 'reduce' })
    const SCENES = [
      ['title', 'festive', []],
      ['card', 'contrast', [{ type: 'jump', segment: 4 }]],
      ['puzzle', 'studio', ['show-puzzle']],
    ]
    for (const [scene, theme, commands] of SCENES) {
      await served.command({ type: 'set-branding', branding: { theme } }, ...commands)
      await expect(page.locator(`[data-scene=${scene}][data-theme=${theme}]`)).toBeVisible()
      const { all, edge } = await clearness(page)
      expect(edge, scene).toBe(1)
      expect(all, scene).toBeGreaterThan(0.1)
      expect(all, scene).toBeLessThan(0.8)
    }

    // Each part stays up alone, even during a spin.
    await served.command('spin')
    for (const [only, parts] of Object.entries({ puzzle: ['puzzle-board'], podiums: ['podium', 'podium', 'podium'] })) {
      await page.goto(`${served.links.board}&transparent=1&only=${only}`)
      const seen = (all) =>
        all
          .filter((each) => each.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
          .map(({ classList }) => classList[0])
      await expect.poll(() => page.locator('.puzzle-board, .podium, .disc').evaluateAll(seen)).toEqual(parts)
    }
    await served.command({ type: 'blank', on: true })
    await expect(page.locator('[data-scene=blank]')).toBeVisible()
    expect((await clearness(page)).all).toBe(1)

    await page.goto(served.links.board)
    await expect(page.locator('[data-scene=blank]')).toBeVisible()
    expect((await clearness(page)).all).toBe(0)
  })
})

test('a board keeps its picture through a gap, replays nothing, and fills the screen at OK', async ({ served }) => {
  await served.start()
  const board = await scripted(served, served.links.board, SMALL_TV)
  const { page } = board
  const view = (scene) => ({ look: WORST_LOOK, scene, podiums: [], line: '', clock: null })
  const names = [MARKUP, ...Array.from({ length: 119 }, (_, each) => (each < 8 ? WORST.players[each] : `No. ${each}`))]

  await board.show({ view: view({ kind: 'join', link: served.links.buzzer, names }), cues: [] })
  await expect(page.getByRole('listitem')).toHaveText(names)
  await drawn(page)
  expect(await page.evaluate(textFaults)).toEqual([])
  await page.keyboard.press('Enter')
  await page.waitForFunction(() => document.fullscreenElement)

  await board.drop()
  await expect(page.getByText('Reconnecting')).toHaveCSS('opacity', '1')
  await expect(page.getByRole('listitem')).toHaveCount(120)
  board.isUp = true
  const puzzle = { kind: 'puzzle', mode: 'final-spin', heading: 'Round 4', category: 'Thing', tiles: [], letters: [] }
  await board.show({ view: view(puzzle), cues: [{ kind: 'final-spin' }] })
  await expect(page.locator('[data-scene=puzzle]')).toBeVisible()
  expect(await page.evaluate(() => [document.getAnimations().length, document.querySelector('[data-moment]')])).toEqual(
    [0, null],
  )
  await board.show({ view: view(puzzle), cues: [{ kind: 'final-spin' }] })
  await expect(page.locator('[data-moment]')).toBeAttached()
})

test('a board has sound only when its link asks, and says when the browser wants a click first', async ({ served }) => {
  await served.start(...THREE)
  await served.command({ type: 'jump', segment: 4 })
  async function listenTo(link) {
    const heard = { scripts: [], sounds: 0, hasAsked: false }
    const page = await served.open(link, { ...SMALL_TV, reducedMotion: 'reduce' }, async (page) => {
      page.on('response', (response) => response.url().endsWith('.js') && heard.scripts.push(response.text()))
      page.on('console', (message) => {
        if (message.text() === 'played') heard.sounds++
        if (message.text() === 'asked') heard.hasAsked = true
      })
      await page.addInitScript(() => {
        const { start } = AudioBufferSourceNode.prototype
        AudioBufferSourceNode.prototype.start = function (...when) {
          if (this.context instanceof AudioContext) console.log('played')
          start.apply(this, when)
        }
        const { resume } = AudioContext.prototype
        AudioContext.prototype.resume = function () {
          console.log('asked')
          return resume.call(this)
        }
        // A sound that took seconds to prepare, as on a busy machine, would be dropped as stale.
        performance.now = () => 0
        // As on plain HTTP, and in Safari.
        delete Navigator.prototype.mediaDevices
        delete window.requestIdleCallback
      })
    })
    const hasSoundCode = async () => (await Promise.all(heard.scripts)).some((code) => code.includes('AudioContext'))
    return Object.assign(heard, { page, hasSoundCode })
  }

  const silent = await listenTo(served.links.board)
  const loud = await listenTo(`${served.links.board}&sound=1`)
  // To look at the page any sooner would count as a click.
  await expect.poll(() => loud.hasAsked).toBe(true)
  const hint = loud.page.getByText('Click or press a key for sound')
  await expect(hint).toBeVisible()
  expect(loud.sounds).toBe(0)
  await loud.page.keyboard.press('a')
  await expect(hint).toBeHidden()
  await expect.poll(() => loud.sounds).toBe(1)

  await served.command('show-puzzle')
  // The new puzzle's chime, and the round's background music.
  await expect.poll(() => loud.sounds).toBe(3)
  await expect(silent.page.locator('[data-scene=puzzle]')).toBeVisible()
  expect([await silent.hasSoundCode(), await loud.hasSoundCode(), silent.sounds]).toEqual([false, true, 0])
})
