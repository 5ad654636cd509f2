import { FAREWELLS } from '@shared/network'
import { EventEmitter } from 'node:events'
import { expect, onTestFinished, test, vi } from 'vitest'
import { packOf, scratchFolder } from '../app/testing/test-app'
import { Connection } from './gateway/connection'
import { TestServer, THREE, until } from './testing/test-server'

const lettersOf = ({ show }) => show.puzzle.tiles.map(({ character }) => character ?? '_').join('')

test('a board gets just what the projector gets, and the host its view before its reply', async () => {
  const server = await TestServer.open()
  const [board, host] = [await server.connect('board'), await server.connect('host')]
  const before = server.boardMessages.length
  for (const command of [{ type: 'jump', segment: 4 }, { type: 'next' }, { type: 'enter-cash', value: 500 }]) {
    expect(await host.send(command)).toBeNull()
    expect(host.view.show.step).toBe(server.view.show.step)
  }
  await host.send({ type: 'call-letter', letter: 'T' })
  await board.latest()
  const frames = board.frames.filter(({ type }) => type === 'view').slice(1)
  expect(frames).toEqual(server.boardMessages.slice(before).map((message) => ({ type: 'view', ...message })))
  expect(frames.at(-1).cues).toMatchObject([{ kind: 'tiles' }])
})

test('nothing sent to a board or a phone depends on the hidden letters', async () => {
  // A phone is told how long the board will still take, which depends on the time.
  const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now())
  onTestFinished(() => clock.mockRestore())
  async function framesWith(answer) {
    const server = await TestServer.open({ ...THREE, pack: packOf(answer) })
    const clients = [
      await server.connect('board', 'sound=1'),
      await server.connect('buzzer'),
      await server.phone('Ann'),
    ]
    server.openRound().play({ type: 'enter-cash', value: 500 }, { type: 'call-letter', letter: 'T' }, 'solve')
    server.play({ type: 'judge', verdict: 'wrong' }, 'undo')
    for (const client of clients) await client.latest()
    return clients.map(({ frames }) => frames.filter(({ type }) => type === 'view'))
  }
  const frames = await framesWith('PRETTY LITTLE THINGS')
  expect(frames[2].at(-1).view.you.seat.roundMoney).toBe(2500)
  expect(await framesWith('SPOTTY BOTTLE TRUCKS')).toEqual(frames)
})

test.each(['board', 'buzzer'])('a %s can neither command nor ask', async (role) => {
  const server = await TestServer.open()
  const client = await server.connect(role)
  for (const message of [
    { command: { type: 'next' } },
    { command: { type: 'press-buzzer', place: 0 } },
    { command: { type: 'answer-phone', deviceId: 'buzzer:x', accept: true } },
    { type: 'go-on' },
    { query: { type: 'puzzles', filter: {}, offset: 0, limit: 5 } },
    { state: 'host' },
  ])
    expect(await client.call(message)).toEqual({
      type: 'reply',
      id: client.sent,
      refusal: expect.objectContaining({ refused: 'forbidden' }),
    })
  expect((await client.send({ type: 'press' })).refused).toBe(role === 'board' ? 'forbidden' : 'not-seated')
  expect(server.view.show.step).toBe(0)
})

test('a tablet shows the answer that a mirrored laptop hides', async () => {
  const server = (await TestServer.open(THREE, scratchFolder(), { screens: { consoleExposed: true } })).openRound()
  const tablet = await server.connect('host')
  expect([lettersOf(tablet.view), lettersOf(server.view)]).toEqual(['PRETTYLITTLETHINGS', '_'.repeat(18)])
})

test('for a host who plays, a peek shows on the device that peeks and on no other', async () => {
  const server = (await TestServer.open()).openRound()
  server.send({ type: 'set-options', options: { hostPlays: true } })
  const [tablet, other] = [await server.connect('host'), await server.connect('host')]
  await tablet.send({ type: 'peek', on: true })
  server.app.publish()
  const shown = [await tablet.latest(), await other.latest(), server.view].map(lettersOf)
  expect(shown).toEqual(['PRETTYLITTLETHINGS', '_'.repeat(18), '_'.repeat(18)])
})

test('a field on a tablet does not stop the buzzers, and its test card leaves with it', async () => {
  const server = await TestServer.open()
  const tablet = await server.connect('host')
  await tablet.send({ type: 'typing', on: true })
  expect(server.key('Digit1', '1')).toBe(true)
  await tablet.send({ type: 'test-card', on: true })
  expect(server.board.scene.kind).toBe('test-card')
  tablet.socket.terminate()
  await until(() => expect(server.board.scene.kind).toBe('title'))
})

test('junk and large messages are refused in words, and a flood is cut off', async () => {
  const server = await TestServer.open()
  const [phone, flooder] = [await server.phone('Ann'), await server.phone('Bo')]
  for (const junk of ['{', Buffer.from([255, 0]), 'x'.repeat(2000)]) phone.socket.send(junk)
  await phone.latest()
  expect(phone.frames.slice(-4, -1).map(({ refusal }) => refusal.refused)).toEqual([
    'malformed',
    'malformed',
    'too-large',
  ])

  for (let press = 0; press < 5000; press++) flooder.socket.send('{"command":{"type":"press"}}')
  await until(() => expect(flooder.closedWith).toBe(1008))
  expect(flooder.frames.some(({ refusal }) => refusal?.refused === 'too-fast')).toBe(true)
  expect(server.view.buzzers.buzzers[1].presses).toBeLessThan(300)

  phone.socket.send('x'.repeat(600_000))
  await until(() => expect(phone.closedWith).toBe(1009))
})

test('a crowd of phones cannot keep the host out', async () => {
  const server = await TestServer.open()
  for (let count = 0; count < 15; count++)
    await Promise.all(Array.from({ length: 100 }, () => server.connect('buzzer')))
  await until(async () => expect((await server.connect('buzzer')).closedWith).toBe(1013))
  expect((await server.connect('host')).view.network.devices).toHaveLength(1501)
})

function stalledLine() {
  const socket = Object.assign(new EventEmitter(), {
    bufferedAmount: 0,
    send: vi.fn(),
    ping: vi.fn(),
    terminate: vi.fn(),
  })
  return { socket, connection: new Connection(socket, 'board', vi.fn(), vi.fn()) }
}

test('a slow client is spared all but the latest view', () => {
  const { socket, connection } = stalledLine()
  connection.show('first')
  socket.bufferedAmount = 1_000_000
  for (const view of ['second', 'third', 'last']) connection.show(view)
  socket.bufferedAmount = 0
  socket.send.mock.calls[0][1]()
  expect(socket.send.mock.calls.map(([text]) => text)).toEqual(['first', 'last'])
})

test('a client that has vanished is dropped, and one that answers is not', () => {
  const { socket, connection } = stalledLine()
  for (let beat = 0; beat < 20; beat++) {
    connection.beat()
    socket.emit('pong')
  }
  expect(socket.terminate).not.toHaveBeenCalled()
  for (let beat = 0; beat < 6; beat++) connection.beat()
  expect(socket.terminate).toHaveBeenCalled()
})

test('the desk lists who is connected, with a round-trip time', async () => {
  const server = await TestServer.open()
  server.timing.isReal = true
  await server.connect('board', 'device=obs', { headers: { 'user-agent': 'Mozilla/5.0 OBS/31.0 <b>' } })
  const listed = { id: 'board:obs', role: 'board', kind: 'OBS', address: '127.0.0.1', player: null }
  await until(() => expect(server.view.network.devices).toEqual([{ ...listed, roundTripMs: expect.any(Number) }]))
})

test('a removed device stays out until the host lets it back', async () => {
  const server = await TestServer.open()
  const phone = await server.phone('Ann')
  server.send({ type: 'remove-device', deviceId: 'buzzer:Ann' })
  await until(() => expect(phone.closedWith).toBe(FAREWELLS.removed))
  expect((await server.connect('buzzer', 'device=Ann')).closedWith).toBe(FAREWELLS.removed)
  expect(server.network).toMatchObject({ devices: [], removed: 1 })
  server.send({ type: 'readmit-devices' })
  expect((await server.connect('buzzer', 'device=Ann')).view.you.state).toBe('choosing')
})

test('renewing ends the old links, but for the page that asked', async () => {
  const server = await TestServer.open()
  const [host, other, board] = await Promise.all(['host', 'host', 'board'].map((role) => server.connect(role)))
  const phone = await server.phone('Ann')
  const old = { host: server.tokenOf('host'), board: server.tokenOf('board') }

  await host.send({ type: 'renew-links', role: 'buzzer' })
  await until(() => expect(phone.closedWith).toBe(FAREWELLS.renewed))
  expect([server.tokenOf('board'), (await board.latest()).scene.kind]).toEqual([old.board, 'title'])

  const { handout } = await host.call({ command: { type: 'renew-links' } })
  expect(handout).toEqual({ token: server.tokenOf('host') })
  await until(() => expect([other.closedWith, board.closedWith]).toEqual([FAREWELLS.renewed, FAREWELLS.renewed]))
  for (const token of Object.values(old)) expect((await server.request('GET /api/state', { token })).status).toBe(401)
  expect(await host.send({ type: 'next' })).toBeNull()
  expect((await server.connect('buzzer', 'device=Ann')).view.you.state).toBe('seated')
})

test('with no windows, the server stays on, and the clocks wait for a lost board', async () => {
  const server = await TestServer.open(THREE, scratchFolder(), { standalone: true })
  expect(server.send({ type: 'set-network', reach: 'off' }).message).toMatch(/Ctrl\+C/)
  const board = await server.connect('board')
  server.runTossUp()
  board.socket.terminate()
  await until(() => expect(server.view.show.paused).toBe(true))
})
