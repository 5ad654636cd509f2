import { directionOf } from '@shared/direction'
import { HeldView } from '@shared/held-view'
import { expect, test, vi } from 'vitest'
import { packOf, useFakeTime } from '../app/testing/test-app'
import { guess, party } from './testing/party'

const ANSWER = 'PRETTY LITTLE THINGS'
const CASH = { type: 'enter-cash', value: 500 }
const call = (letter) => ({ type: 'call-letter', letter })
/** Guests with no seat are told this much later. */
const LATER_MS = 60

/** A socket with the page's own way of waiting. */
function pageOf(socket) {
  const page = { socket, view: socket.view }
  const held = new HeldView((view) => (page.view = view))
  held.receive({ view: socket.view })
  socket.socket.on('message', (data) => JSON.parse(data).view && held.receive(JSON.parse(data)))
  return page
}

/** Ann and Bo have seats and Pia is a guest, on fake time. */
async function evening(options = {}) {
  useFakeTime()
  const server = await party({ pack: packOf(ANSWER), preset: 'tv' })
  server.send({ type: 'set-options', options: { phonePlays: true, ...options } })
  const pages = [await server.phone('Ann'), await server.phone('Bo'), await server.guest('Pia')].map(pageOf)
  const [ann, bo, pia] = pages

  async function pass(ms) {
    await Promise.all(pages.map(({ socket }) => socket.latest()))
    vi.advanceTimersByTime(ms)
    await Promise.all(pages.map(({ socket }) => socket.latest()))
  }

  /** Takes steps, and lets the board finish showing them. */
  async function settle(...commands) {
    server.play(...commands)
    await pass(LATER_MS)
    await pass(10_000)
  }

  /** What `look` sees just before the board shows that part of the step which was just taken, and as it does. */
  async function around(part, look) {
    const [before, { view, cues }] = server.boardMessages.slice(-2)
    const atMs = directionOf(view, cues, before.view.scene)[part]
    await pass(LATER_MS)
    const atFirst = look()
    await pass(atMs - LATER_MS - 1)
    expect(look()).toEqual(atFirst)
    await pass(1)
    return [atFirst, look()]
  }

  const jump = (id) => ({
    type: 'jump',
    segment: server.app.shows.live.show.setup.rundown.findIndex((s) => s.id === id),
  })
  const wedge = (kind) => {
    const position = server.view.show.wheel.findIndex((face) => face.kind === kind)
    return { type: 'enter-wedge', position, third: 1 }
  }
  return { server, ann, bo, pia, pass, settle, around, jump, wedge }
}

const turned = ({ view }) => view.room.puzzle.tiles.filter(({ shown }) => shown).length
const canPlay = ({ view }) => Boolean(view.turn?.canSpin || view.turn?.letters.some(({ allowed }) => allowed))

test('a letter’s tiles and its money wait for the board, though the socket’s view is final', async () => {
  const { server, ann, pia, settle, around, jump } = await evening()
  await settle(jump('round-1'), 'show-puzzle', CASH)
  server.play(call('T'))
  expect((await ann.socket.latest()).you.seat.roundMoney).toBe(2500)
  expect(await around('lineAtMs', () => [turned(pia), pia.view.room.puzzle.worth])).toEqual([
    [0, 1000],
    [5, 750],
  ])

  await settle(CASH)
  server.play(call('L'))
  expect(await around('podiumsAtMs', () => [ann.view.you.seat.roundMoney, canPlay(ann)])).toEqual([
    [2500, false],
    [3500, true],
  ])
})

test('a lock-in is acknowledged at once, and is worth what the phone showed', async () => {
  const { server, pia, pass, settle, jump } = await evening()
  await settle(jump('round-1'), 'show-puzzle', CASH)
  server.play(call('T'))
  await pass(500)
  await guess(pia.socket, ANSWER)
  expect([turned(pia), pia.view.guest.guess]).toEqual([0, { text: ANSWER, worth: 1000, points: null }])
  await pass(10_000)
  await guess(pia.socket, ANSWER)
  expect([turned(pia), pia.view.guest.guess.worth]).toEqual([5, 750])
})

test.each([
  ['an undo', 'undo', 0],
  ['the next step', 'spin', 5],
])('%s ends the wait', async (_title, command, tiles) => {
  const { server, ann, pia, pass, settle, jump } = await evening()
  await settle(jump('round-1'), 'show-puzzle', CASH)
  server.play(call('T'))
  await pass(LATER_MS)
  server.play(command)
  await pass(LATER_MS)
  expect([turned(pia), ann.view.you.seat.roundMoney, canPlay(ann)]).toEqual([tiles, tiles * 500, command === 'undo'])
})

test('nobody is offered a move until the board has left the stopped wheel', async () => {
  const { server, ann, bo, pass, settle, around, jump } = await evening()
  await settle(jump('round-1'), 'show-puzzle')
  server.play('spin')
  await pass(server.board.clock.leftMs)
  expect(await around('podiumsAtMs', () => canPlay(ann) || canPlay(bo))).toEqual([false, true])
})

test('a Bankrupt keeps the money and the next turn back, and offers no spin meanwhile', async () => {
  const { server, ann, bo, settle, around, jump, wedge } = await evening({ buzzerSpins: true })
  await settle(jump('round-1'), 'show-puzzle', CASH, call('T'))
  server.play(wedge('bankrupt'))
  const look = () => [ann.view.you.seat.roundMoney, ann.view.you.button, bo.view.you.button, canPlay(bo)]
  expect(await around('podiumsAtMs', look)).toEqual([
    [2500, 'turn', 'idle', false],
    [0, 'idle', 'spin', true],
  ])
})

test('a Mystery card is not given away by the money', async () => {
  const { server, ann, settle, around, jump, wedge } = await evening()
  await settle(jump('round-2'), 'show-puzzle')
  await settle(wedge('mystery'), call('T'))
  const before = ann.view.you
  server.play({ type: 'answer-offer', accept: true })
  const [held, shown] = await around('podiumsAtMs', () => ann.view.you)
  expect([held, shown.seat.roundMoney]).toEqual([before, server.board.podiums[0].roundMoney])
  expect(shown.seat.roundMoney).not.toBe(before.seat.roundMoney)
})

test('a toss-up’s tiles, the arming and a buzz never wait, and a guest’s verdict does', async () => {
  const { server, ann, bo, pia, pass, settle, around, jump } = await evening()
  await settle(jump('toss-up-1'), 'show-puzzle')
  await guess(pia.socket, ANSWER)
  server.play('start-tiles')
  await pass(0)
  expect(ann.view.you.button).toBe('armed')
  await pass(2500)
  await pass(LATER_MS)
  expect(pia.view.room.puzzle.tiles).toEqual(server.board.scene.tiles)
  expect(turned(pia)).toBeGreaterThan(0)
  await ann.socket.send({ type: 'press' })
  await pass(0)
  expect([ann.view.you.button, bo.view.you.button]).toEqual(['won', 'beaten'])

  server.play({ type: 'judge', verdict: 'right' })
  const look = ({ room, guest } = pia.view) => [room.puzzle.state, guest.points, guest.guess.points, guest.rank?.place]
  expect(await around('lineAtMs', look)).toEqual([
    ['closed', 0, null, undefined],
    ['answered', 1000, 1000, 1],
  ])
})

test('the envelope’s total waits for its card, and the finale’s winners for the champion', async () => {
  const { server, ann, pia, settle, around, jump } = await evening()
  await settle(jump('round-1'), 'show-puzzle')
  await guess(pia.socket, ANSWER)
  await settle('solve', { type: 'judge', verdict: 'right' }, jump('bonus'))
  await settle('skip-bonus-spin', 'show-puzzle', 'give-letters', ...[...'BCDA'].map(call), 'turn-picks')
  await settle('solve', { type: 'judge', verdict: 'right' }, 'bring-envelope')
  server.play('open-envelope')
  const { value } = server.board.scene.prize
  expect(await around('podiumsAtMs', () => ann.view.you.seat.total)).toEqual([1000, 1000 + value])

  const look = () => [
    ann.view.you.line,
    pia.view.room.isOver,
    [pia.view.room.top, server.board.room.top].flat().length,
    /Ann|Pia/.test(server.view.show.prompt.say),
  ]
  await settle('go-on', 'go-on')
  expect([server.board.scene.heldBack, ...look()]).toEqual([1, 'Watch the board', false, 0, false])
  await settle('go-on')
  expect(look()).toEqual(['Well done', true, 2, true])
})

test('a drawn guest hears of it with the room', async () => {
  const { server, pia, pass, around } = await evening()
  server.send({ type: 'draw-guest' })
  await pass(server.board.clock.leftMs)
  expect(await around('lineAtMs', () => pia.view.guest.isDrawn)).toEqual([false, true])
})
