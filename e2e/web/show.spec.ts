import { DOUBLE_TAP_MS } from '../../renderer/common/double-taps'
import { expect, PHONE, SMALL_TV, TABLET, test, THREE } from '../support/served'
import { UNWATCHED } from '../support/wheelhouse'

test.use(UNWATCHED)

// Whichever is drawn, it has two T's and a B, and no Z.
const PUZZLES = [
  'BUTTON HOLE',
  'BUTTER DISH',
  'BOTTLE CAP',
  'BATTERY PACK',
  'COTTON BUDS',
  'BITTER LEMON',
  'TABLE MAT',
  'BATH TOWEL',
]

const buzzerOf = (phone) => phone.getByRole('button', { name: /^Buzz/ })
const states = (phones) => Promise.all(phones.map((phone) => buzzerOf(phone).getAttribute('data-state')))

test('a host runs a whole show from a tablet, with three phones and a board', async ({ served }) => {
  await served.start('--seed', '831', ...served.pack(...PUZZLES.map((answer) => `Thing,${answer}`)))
  const frames = []
  const keepFrames = (page) =>
    page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => frames.push(payload)))
  const host = await served.open(served.links.host, TABLET)
  const board = await served.open(served.links.board, SMALL_TV, keepFrames)
  const prompt = host.getByRole('region', { name: 'Next step' })
  const heading = prompt.getByRole('heading')
  const podium = (name) => board.getByRole('group', { name, exact: true })
  const stepBy = async (action) => {
    const desk = host.locator('[data-step]')
    const before = await desk.getAttribute('data-step')
    await action()
    await expect(desk).not.toHaveAttribute('data-step', before)
  }
  const tap = async (...names) => {
    for (const name of names) await stepBy(() => host.getByRole('button', { name }).first().tap())
  }
  const next = () => stepBy(() => prompt.getByRole('button').first().tap())
  const goOnTo = async (text) => {
    while (!text.test(await heading.textContent())) await next()
  }

  const NAMES = ['Ann', '<img src=x> Bo', 'Cy']
  const phones = []
  await test.step('the contestants scan in, and fill the set-up', async () => {
    await host.getByRole('button', { name: 'New show' }).tap()
    for (const name of NAMES) {
      const phone = await served.open(served.links.buzzer, PHONE, keepFrames)
      await phone.getByLabel('Your name').fill(name)
      await phone.getByRole('button', { name: 'Ask to join' }).tap()
      await expect(host.getByText(`A phone asks to play as ${name}.`)).toBeVisible()
      await host.getByRole('button', { name: 'Approve' }).tap()
      await expect(buzzerOf(phone)).toHaveAttribute('data-state', 'idle')
      phones.push(phone)
    }
    await host.getByRole('button', { name: 'Start show' }).tap()
    await expect(heading).toHaveText('Title card')
    for (const page of [host, board, ...phones]) await expect(page.locator('img[src=x]')).toHaveCount(0)
  })
  const [ann, bo, cy] = phones

  const tossUp = async () => {
    await tap(/^Show the puzzle/, /^Start/)
    await expect.poll(() => states(phones)).toEqual(['armed', 'armed', 'armed'])
  }
  const wins = async (phone) => {
    await stepBy(() => buzzerOf(phone).tap())
    await tap(/^Right/)
  }

  await test.step('toss-ups', async () => {
    await goOnTo(/Toss-up/)
    await tossUp()
    await stepBy(() => buzzerOf(ann).tap())
    await buzzerOf(bo).tap()
    await expect.poll(() => states(phones)).toEqual(['won', 'beaten', 'beaten'])
    await tap(/^Wrong/)
    await expect.poll(() => states(phones)).toEqual(['locked-out', 'armed', 'armed'])
    await wins(bo)
    await expect(bo.getByText('$1,000')).toBeVisible()
    await expect(podium(NAMES[1])).toContainText('$1,000')

    await goOnTo(/^Meet/)
    await goOnTo(/Toss-up/)
    await tossUp()
    await wins(cy)
    await expect(cy.getByText('$2,000')).toBeVisible()
  })

  await test.step('a round, with a spin, a letter and an undo', async () => {
    await goOnTo(/'s turn/)
    await tap(/^Spin/)
    await expect(heading).toContainText('Bo landed on $600')
    await tap(/^Z\b/, /^Undo/, /^T\b/)
    await expect(bo.getByText('$1,200')).toBeVisible()
    await expect(board.getByRole('img', { name: /^Puzzle/ })).toHaveAccessibleName(/^Puzzle: [_ ]*T[_ ]*T[_ ]*$/)
    await tap(/^Solve/, /^Right/)
  })

  await test.step('the other rounds and the last toss-up', async () => {
    for (let round = 2; round <= 3; round++) {
      await goOnTo(/'s turn/)
      await tap(/^Solve/, /^Right/)
    }
    await goOnTo(/Toss-up/)
    await tossUp()
    await wins(ann)
  })

  await test.step('the Final Spin, the bonus round and the finale', async () => {
    await goOnTo(/spinning/)
    await expect(heading).toContainText("'s letter")
    await tap(/^T\b/, /^Solve/, /^Right/)
    await goOnTo(/plays the bonus round/)
    await tap(/^Skip the spin/)
    await next()
    await next()
    await tap(/^C\b/, /^D\b/, /^M\b/, /^I\b/)
    await next()
    // These two would be taken for the second half of a double tap.
    await host.waitForTimeout(DOUBLE_TAP_MS)
    await tap(/^Start/, /^Solve/, /^Right/)
    await host.waitForTimeout(DOUBLE_TAP_MS)
    await tap(/^Bring on the envelope/)
    await host.waitForTimeout(DOUBLE_TAP_MS)
    await tap(/^Open the envelope/)
    await expect(board.locator('[data-scene=envelope]')).toBeVisible()
    await next()
    await expect(board.locator('[data-scene=finale]')).toBeVisible()
    for (const [seat, { total }] of (await served.state()).show.seats.entries())
      await expect(phones[seat].getByText(`$${total.toLocaleString('en-US')}`)).toBeVisible()
  })

  await test.step('no frame to the board or a phone gave an answer away', async () => {
    const views = frames.map((frame) => JSON.parse(frame).view).filter(Boolean)
    const unsolved = views.filter(({ scene }) => scene?.kind === 'puzzle' && scene.outcome === null)
    expect(unsolved.length).toBeGreaterThan(20)
    for (const { scene } of unsolved) {
      const hidden = scene.tiles.filter(({ shown }) => !shown)
      expect(hidden.length).toBeGreaterThan(0)
      expect(hidden).toEqual(hidden.map(({ index }) => ({ index, shown: false })))
    }
    const toPhones = views.filter(({ you }) => you)
    expect(toPhones.length).toBeGreaterThan(20)
    expect(JSON.stringify(toPhones)).not.toMatch(/tiles|character/)
    expect(JSON.stringify([unsolved, toPhones])).not.toMatch(new RegExp(PUZZLES.join('|'), 'i'))
    expect(frames.join()).not.toContain(served.token)
  })
})

test('every page finds its way back after a reload, a sleep and a killed server', async ({ served }) => {
  await served.start(...THREE)
  const host = await served.open(served.links.host, PHONE)
  const board = await served.open(served.links.board, SMALL_TV)
  // A sleeping phone's socket neither closes nor carries anything.
  let isAsleep = false
  const phone = await served.open(served.links.buzzer, PHONE, (page) =>
    page.routeWebSocket(/socket/, (socket) => {
      const server = socket.connectToServer()
      let isDead = false
      server.onMessage((message) => (isDead ||= isAsleep) || socket.send(message))
    }),
  )
  await phone.getByRole('button', { name: 'Bo' }).tap()
  await served.approve('Bo')
  await phone.reload()
  await expect(buzzerOf(phone)).toHaveAttribute('data-state', 'idle')

  isAsleep = true
  await served.command({ type: 'correct-seat', seatId: 1, total: 4321 })
  await expect(host.getByText('$4,321').first()).toBeVisible()
  isAsleep = false
  await phone.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
  await expect(phone.getByText('$4,321')).toBeVisible()

  await served.command('go-on', 'show-puzzle', 'start-tiles')
  const { links } = served
  await served.stop('SIGKILL')
  await expect(host.getByText(/reconnect/i).first()).toBeVisible()
  await expect(buzzerOf(phone)).not.toHaveAttribute('data-state', 'armed')
  await served.start('--port', new URL(links.host).port)
  expect(served.links).toEqual(links)

  await host.getByRole('region', { name: 'Next step' }).getByRole('button', { name: 'Resume' }).tap()
  await expect(buzzerOf(phone)).toHaveAttribute('data-state', 'armed')
  await buzzerOf(phone).tap()
  await expect(board.getByRole('group', { name: 'Bo', exact: true })).toHaveAttribute('data-status', 'buzzed')
})
