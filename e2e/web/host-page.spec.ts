import { readFileSync } from 'node:fs'
import { WORST } from '../pictures/content'
import { Remote } from '../pictures/remote'
import { textFaults } from '../pictures/text-faults'
import { seriousFaults } from '../support/axe'
import { expect, LAPTOP, PHONE, TABLET, test, THREE } from '../support/served'
import { touchFaults } from './touch-faults'

test.use({ economies: { paint: true, monitor: true } })

const SMALL_PHONE = { width: 360, height: 640 }
const PHONE_ON_ITS_SIDE = { width: 844, height: 390 }
const SMALL_TABLET = { width: 1024, height: 768 }
const UPRIGHT_TABLET = { width: 820, height: 1180 }

/** Runs in a page, and takes away what Safari lacks, and what any page on plain HTTP does. */
function impoverish() {
  for (const name of ['mediaDevices', 'wakeLock', 'clipboard', 'getGamepads'])
    Reflect.deleteProperty(Navigator.prototype, name)
  delete window.requestIdleCallback
  delete AudioContext.prototype.setSinkId
  delete AudioContext.prototype.sinkId
  delete OfflineAudioContext.prototype.suspend
}

async function openDesk(served, device, prepare?) {
  const page = await served.open(served.links.host, { ...device, reducedMotion: 'reduce' }, async (page) => {
    await page.addInitScript(impoverish)
    await prepare?.(page)
  })
  await expect(page.getByRole('main')).toBeVisible()
  const remote = await Remote.connect({ console: page })
  const next = async (times = 1) => {
    for (let step = 0; step < times; step++) {
      await remote.refresh()
      await remote.send({ type: 'step', command: remote.view.show.prompt.actions[0].command })
    }
  }
  const button = (name) => page.getByRole('button', { name, exact: true })
  const prompt = page.getByRole('region', { name: 'Next step' })
  return { page, remote, next, button, prompt, answer: page.getByRole('figure') }
}

/** For a test that is not about sound, which takes seconds to synthesise. */
const silently = (page) => page.addInitScript(() => localStorage.setItem('wheelhouse-plays-sound', 'false'))

async function expectFit(page, where, ...sizes) {
  for (const size of sizes) {
    await page.setViewportSize(size)
    const faults = async () => [...(await page.evaluate(textFaults)), ...(await page.evaluate(touchFaults))]
    await expect.poll(faults, { message: `${where} at ${size.width}x${size.height}` }).toEqual([])
  }
}

test('the desk fits a finger on phones and tablets, with twelve long names', async ({ served }) => {
  await served.start('--players', WORST.players.join(), '--seed', '7', ...served.pack(WORST.pack[0]))
  const { page, remote, next, button, prompt, answer } = await openDesk(served, PHONE)
  const letters = page.getByRole('region', { name: 'Letters' })
  const undo = page.getByRole('button', { name: /^Undo/ })

  await next(3)
  await remote.send({ type: 'pause', on: true })
  await expectFit(page, 'a toss-up', SMALL_TABLET, SMALL_PHONE)
  const places = () => Promise.all([answer, prompt, letters, undo].map((part) => part.boundingBox()))
  const inTossUp = await places()

  await remote.jumpTo('Round 1')
  await next()
  await remote.landOn(500)
  expect(await places()).toEqual(inTossUp)
  for (const size of [UPRIGHT_TABLET, SMALL_TABLET, PHONE_ON_ITS_SIDE, SMALL_PHONE]) {
    await expectFit(page, 'a round', size)
    for (const part of [answer, prompt, letters, undo]) await expect(part).toBeInViewport({ ratio: 0.99 })
    if (size === SMALL_TABLET || size === SMALL_PHONE) expect(await seriousFaults(page)).toEqual([])
  }

  for (const opener of ['Players', 'Rundown', 'Board', 'Log', 'Tools', 'Settings', `Correct ${WORST.players[1]}`]) {
    await button(opener).tap()
    await expect(page.getByRole('dialog')).toBeVisible()
    await expectFit(page, opener, SMALL_PHONE)
    await page.keyboard.press('Escape')
  }
  await button('Rundown').tap()
  await button('Round 2').tap()
  await expect(page.getByRole('dialog')).toBeHidden()
  await expect(undo).toHaveAccessibleName('Undo: Jump to Round 2')
})

test('home, set-up, teams and the games fit a phone and a tablet', async ({ served }) => {
  await served.start()
  const { page, remote, next, button } = await openDesk(served, TABLET)
  const sizes = [UPRIGHT_TABLET, SMALL_PHONE]
  await expectFit(page, 'home', ...sizes)
  await button('New show').tap()
  await expectFit(page, 'set-up', ...sizes)
  for (const game of ['solo', 'word-drop']) {
    await remote.send({ type: 'open-game', game })
    await expectFit(page, game, ...sizes)
    await remote.send({ type: 'close-game' })
  }
  const members = [WORST.players.slice(0, 4), WORST.players.slice(4, 8)]
  await remote.send({ type: 'new-show', names: ['Bears', 'Owls'], members, preset: remote.view.home.preset })
  await remote.jumpTo('Round 1')
  await next()
  await expectFit(page, 'teams', SMALL_TABLET, ...sizes)
  await button('Players').tap()
  await expect(page.getByRole('list', { name: 'Owls on stage' })).toBeVisible()
  await expectFit(page, 'the teams’ drawer', SMALL_PHONE)
})

test('taps that outrun the network all count, and a held finger peeks', async ({ served }) => {
  await served.start(...THREE, ...served.pack('Thing,TOP HAT AND TAILS'))
  let withheld = null
  const { page, remote, next, button, answer } = await openDesk(served, PHONE, (page) =>
    page.routeWebSocket(/socket/, (socket) =>
      socket.connectToServer().onMessage((data) => withheld?.push(() => socket.send(data)) ?? socket.send(data)),
    ),
  )
  const letter = (name) => page.getByRole('button', { name: new RegExp(`^${name},`) })
  await remote.jumpTo('Round 1')
  await next()
  await remote.landOn(500)

  // The vowels still look out of reach, since the page has not heard what the T paid.
  withheld = []
  for (const name of ['T', 'A', 'O']) await letter(name).tap({ force: true })
  for (const deliver of withheld.splice(0)) deliver()
  withheld = null
  for (const name of ['T', 'A', 'O']) await expect(letter(name)).toHaveAccessibleName(`${name}, called`)

  await served.command({ type: 'set-options', options: { hostPlays: true } })
  await expect(answer).toHaveAccessibleName('Answer: TO_ _AT A__ TA___')
  const { x, y } = await button('Hold to peek').boundingBox()
  const finger = await page.context().newCDPSession(page)
  await finger.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + 20, y: y + 20 }] })
  await expect(answer).toHaveAccessibleName('Answer: TOP HAT AND TAILS')
  await finger.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  await expect(answer).toHaveAccessibleName('Answer: TO_ _AT A__ TA___')

  await button('Tools').tap()
  await button('Reveal').evaluate((reveal) => {
    for (const detail of [1, 2]) reveal.dispatchEvent(new MouseEvent('click', { bubbles: true, detail }))
  })
  await remote.refresh()
  expect(remote.view.show.undo, 'a double tap must not reveal the answer').toBe('Call O')
})

test('keys are buzzers on a laptop, and Alt stands in for the keys that a browser keeps', async ({ served }) => {
  await served.start(...THREE, ...served.pack('Thing,TOP HAT AND TAILS'))
  const { page, remote, next, button, prompt } = await openDesk(served, LAPTOP, silently)
  const { keyboard } = page

  await button('Buzzers').click()
  await button('Buzzer for Cy: 3').click()
  await expect(button('Buzzer for Cy: press it now')).toBeVisible()
  await keyboard.press('k')
  await expect(button('Buzzer for Cy: K')).toBeVisible()
  await keyboard.press('Escape')

  await next(3)
  await keyboard.press('2')
  await expect(prompt).toContainText('Bo buzzed')
  await keyboard.press('n')
  await expect(prompt).toContainText('Waiting for a buzz')
  await keyboard.press('k')
  await expect(prompt).toContainText('Cy buzzed')

  await remote.jumpTo('Round 1')
  await next()
  await remote.giveTurn(0)
  await expect(button('Pass turn')).toHaveAttribute('aria-keyshortcuts', 'Alt+T')
  await keyboard.press('Alt+t')
  await expect(prompt).toContainText("Bo's turn")

  const warnings = page.getByRole('region', { name: 'Warnings' })
  for (const [type, warning] of [
    ['blur', /This page does not have the focus/],
    ['focus', ''],
  ]) {
    // Playwright's pages never lose the focus.
    await page.evaluate((type) => {
      document.hasFocus = () => type === 'focus'
      dispatchEvent(new Event(type))
    }, type)
    await expect(warnings).toHaveText(warning)
  }

  // Buzzers type nothing for a moment after a buzz.
  await expect.poll(async () => (await served.state()).buzzers.keys.whileTyping).toBe(false)
  await button('Correct Ann').click()
  await page.getByLabel('Name', { exact: true }).selectText()
  await keyboard.type('Nikki 2')
  await keyboard.press('Enter')
  await expect(button('Correct Nikki 2')).toBeVisible()

  await button('Copy as text').click()
  await expect(button('Copied')).toBeVisible()
  await button('Correct Bo').click()
  await keyboard.press('ControlOrMeta+v')
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue(/_/)
})

test('a seat’s card shows its phone, and the top bar counts the devices', async ({ served }) => {
  await served.start(...THREE)
  const { page, button } = await openDesk(served, TABLET)
  const phone = await served.open(served.links.buzzer, PHONE)
  await phone.getByRole('button', { name: /^Bo/ }).tap()
  await served.approve('Bo')
  const mark = page.getByRole('listitem', { name: 'Bo' }).getByRole('img')
  await expect(mark).toHaveAccessibleName(/^On a phone, \d+ ms round trip$/)
  await expect(button('Second screens: 2 connected')).toBeVisible()
  await phone.close()
  await expect(mark).toHaveAccessibleName('Their phone is away')
  await button('Second screens: 1 connected').tap()
  await expect(page.getByRole('dialog', { name: 'Second screens' })).toBeVisible()
})

test('files come in through the browser, large or small, and go out as downloads', async ({ served }) => {
  await served.start()
  const { page, button } = await openDesk(served, LAPTOP, silently)
  async function choose(opener, name, text) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(opener).click()])
    await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(text) })
  }

  await button('Look').click()
  const upload = page.waitForRequest('**/api/upload')
  await choose('Choose a picture', 'logo.svg', WORST.logo + ' '.repeat(300_000))
  await upload
  await expect.poll(() => page.getByAltText('Your logo').evaluate((logo) => logo.naturalWidth)).toBeGreaterThan(0)
  await page.keyboard.press('Escape')

  await button('Library').click()
  await choose('Import a file…', 'Puddings.csv', 'category,answer\nFood,CRÈME BRÛLÉE\nFood,APPLE CRUMBLE')
  await button('Import 2 puzzles').click()
  await button('Export').click()
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'CSV' }).click(),
  ])
  expect(download.suggestedFilename()).toBe('Puddings.csv')
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/CRÈME BRÛLÉE[^]*APPLE CRUMBLE/)
})

test('a tablet is silent until it is asked, and then plays without the APIs that Safari lacks', async ({ served }) => {
  await served.start()
  const warnings = []
  const { page, button } = await openDesk(served, TABLET, async (page) => {
    page.on('console', (message) => /sound/i.test(message.text()) && warnings.push(message.text()))
    await page.addInitScript(() => {
      window.peaks = []
      const { start } = AudioBufferSourceNode.prototype
      AudioBufferSourceNode.prototype.start = function (...times) {
        if (this.context instanceof AudioContext)
          window.peaks.push(this.buffer.getChannelData(0).reduce((peak, sample) => Math.max(peak, sample), 0))
        start.apply(this, times)
      }
    })
  })
  await button('Silent here').tap()
  await expect(button('Test sound')).toBeHidden()
  expect(await page.evaluate(() => window.peaks)).toEqual([])

  await page.getByLabel('Play sound on this device').check()
  await expect(async () => {
    await button('Play Buzz').tap()
    await page.waitForFunction(() => window.peaks.some((peak) => peak > 0.01), null, { timeout: 5000 })
  }).toPass()
  await expect(page.getByRole('alert')).toHaveCount(0)
  expect(warnings).toEqual([])
  await page.reload()
  await expect(button('Silent here')).toBeHidden()
  await expect(page.getByRole('button', { name: /^(Click for s|S)ound$/ })).toBeVisible()
})
