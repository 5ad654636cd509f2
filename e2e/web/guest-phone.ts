import { layOut } from '../../main/engine/puzzle/layout'
import { DEFAULT_LOOK } from '../../shared/look'
import { BOARD_COLUMNS } from '../../shared/vocabulary'
import { expect, PHONE } from '../support/served'

export const STILL_PHONE = { ...PHONE, reducedMotion: 'reduce' }
export const SMALL_PHONE = { ...STILL_PHONE, viewport: { width: 320, height: 568 } }

export const button = (page, name) => page.getByRole('button', { name, exact: true })
export const heading = (page, name) => page.getByRole('heading', { name, exact: true })
export const answerField = (page) => page.locator('.answer input')

/** Such as `P_ECE OF`. */
export async function expectTiles(page, text) {
  const read = (words) =>
    words.map((word) => [...word.children].map((tile) => tile.textContent || '_').join('')).join(' ')
  await expect.poll(() => page.locator('.word').evaluateAll(read), { intervals: [30] }).toBe(text)
}

export async function tapTile(page, place) {
  const [tile, field] = await Promise.all([
    page.locator('.tile').nth(place).boundingBox(),
    answerField(page).boundingBox(),
  ])
  const position = { x: tile.x + tile.width / 2 - field.x, y: tile.y + tile.height / 2 - field.y }
  await answerField(page).tap({ position })
}

/** As a phone's keyboard does: with no key events. */
export async function typeOn(page, text) {
  for (const character of text) await page.keyboard.insertText(character)
}

/** A phone's keyboard leaves the page its size, and shrinks only the visual viewport. Null puts it away. */
export function leaveAboveKeyboard(page, height) {
  return page.evaluate((height) => {
    if (height) Object.defineProperty(visualViewport, 'height', { value: height, configurable: true })
    else delete visualViewport.height
    visualViewport.dispatchEvent(new Event('resize'))
  }, height)
}

/** A browser under test never hides a page. */
export function setHidden(page, isHidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true })
    document.dispatchEvent(new Event('visibilitychange'))
  }, isHidden)
}

export async function join(page, name, team?) {
  await page.getByLabel('Your name').fill(name)
  if (team) await page.getByRole('radio', { name: team }).tap()
  await button(page, 'Join').tap()
  await expect(heading(page, name)).toBeVisible()
}

/** A real page and the real server, with a network between them that the test can break. */
export async function wiredPhone(served, device = STILL_PHONE) {
  const wire = { sent: [], isUp: true, sockets: [] }
  const page = await served.open(served.links.buzzer, device, (page) =>
    page.routeWebSocket(/api\/socket/, (socket) => {
      if (!wire.isUp) return socket.close()
      const [server, line] = [socket.connectToServer(), { socket, isDead: false }]
      wire.sockets.push(line)
      server.onMessage((text) => line.isDead || socket.send(text))
      socket.onMessage((text) => {
        wire.sent.push(JSON.parse(text).command ?? { type: 'ping' })
        if (!line.isDead) server.send(text)
      })
    }),
  )
  return Object.assign(wire, {
    page,
    sentOf: (type) => wire.sent.filter((command) => command.type === type),
    /** The socket carries nothing more, and nobody is told. */
    die: () => void (wire.sockets.at(-1).isDead = true),
    async drop() {
      wire.isUp = false
      await wire.sockets.at(-1).socket.close()
    },
  })
}

/** Guests who are only sockets. Each `send` resolves to its refusal. */
export async function crowdOf(served, size) {
  const guests = []
  while (guests.length < size) {
    const socket = await served.connect(`crowd-${guests.length}`)
    const send = (command) =>
      new Promise((resolve) => {
        socket.on('message', function hear(data) {
          if (!data.toString().startsWith('{"type":"reply"')) return
          socket.off('message', hear)
          resolve(JSON.parse(data).refusal)
        })
        socket.send(JSON.stringify({ id: 1, command }))
      })
    guests.push(send)
  }
  return async (commandOf) => {
    const refusals = await Promise.all(guests.map((send, number) => send(commandOf(number))))
    expect(refusals.filter(Boolean)).toEqual([])
  }
}

/** For a scripted phone. `shown` holds the letters that have been turned. */
export function puzzleOf(category, answer, shown, state = 'open') {
  const tiles = layOut(answer).flatMap((text, row) =>
    [...text].flatMap((character, column) => {
      const index = row * BOARD_COLUMNS + column
      if (character === ' ') return []
      return shown.includes(character) ? { index, shown: true, character } : { index, shown: false }
    }),
  )
  return { id: 1, category, tiles, worth: 1000, state }
}

/** For a scripted phone: a guest who has just joined, with these changes. */
export function guestView({ look = {}, room = {}, guest = {}, ...rest }) {
  const joined = { name: 'Ana', seatId: null, points: 0, rank: null, guess: null }
  return {
    view: {
      look: { ...DEFAULT_LOOK, ...look },
      players: [],
      you: { state: 'choosing', note: null },
      room: { isDoorOpen: true, teams: [], puzzle: null, top: [], isOver: false, ...room },
      guest: guest && { ...joined, canChange: true, buzzesInstead: false, isDrawn: false, ...guest },
      ...rest,
    },
  }
}
