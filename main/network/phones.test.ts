import { cpSync } from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { scratchFolder } from '../app/testing/test-app'
import { TestServer, THREE, until } from './testing/test-server'

const TEAMS = { ...THREE, players: ['Uroda', 'Turpis'], members: [['Ann', 'Bo', 'Cy', 'Di'], ['Ed']] }

const you = async (phone) => (await phone.latest()).you
const buttons = (...phones) => Promise.all(phones.map(async (phone) => (await you(phone)).button))
const playerOn = (server, key) => server.network.devices.find(({ id }) => id === `buzzer:${key}`).player
const wrong = { type: 'judge', verdict: 'wrong' }

test('a phone has no buzzer until the host approves it', async () => {
  const server = (await TestServer.open()).runTossUp()
  const phone = await server.connect('buzzer', 'device=a')
  expect(phone.view.players.map(({ name }) => name)).toEqual(['Ann', 'Bo', 'Cy'])
  await phone.send({ type: 'ask-for-seat', name: ' bo ' })
  expect([phone.view.you, playerOn(server, 'a')]).toMatchObject(Array(2).fill({ state: 'asking', name: 'Bo' }))
  expect((await phone.send({ type: 'press' })).refused).toBe('not-seated')
  server.answer('a', false)
  expect(await you(phone)).toEqual({ state: 'choosing', note: 'The host did not give you that seat.' })
  expect(server.answer('a').message).toBe('That phone is not asking for a seat.')
})

test('phones, keys and gamepads mix, and the first press wins', async () => {
  const server = await TestServer.open()
  const pad = { type: 'pad-buttons', buttons: [{ pad: 'Encoder', button: 3 }] }
  server.send({ type: 'listen-for-buzzer', place: 2 })
  server.send(pad)
  const [ann, bo] = [await server.phone('Ann'), await server.phone('Bo')]
  expect(await buttons(ann, bo)).toEqual(['idle', 'idle'])
  server.runTossUp()
  expect(await buttons(ann, bo)).toEqual(['armed', 'armed'])

  await ann.send({ type: 'press' })
  await bo.send({ type: 'press' })
  server.send(pad)
  expect([await you(ann), await you(bo)]).toMatchObject([
    { button: 'won' },
    { button: 'beaten', line: 'Ann was first' },
  ])
  server.play(wrong)
  await ann.send({ type: 'press' })
  expect(await buttons(ann, bo)).toEqual(['locked-out', 'armed'])
  server.send(pad)
  expect((await you(bo)).line).toBe('Cy was first')
  server.play(wrong).key('Digit2', '2')
  expect(await buttons(ann, bo)).toEqual(['locked-out', 'won'])
  server.play({ type: 'judge', verdict: 'right' })
  expect((await you(bo)).seat.total).toBe(1000)
})

test('a phone is armed only while a press would count', async () => {
  const server = await TestServer.open()
  const ann = await server.phone('Ann')
  server.runTossUp().send({ type: 'pause', on: true })
  expect(await buttons(ann)).toEqual(['idle'])
  server.openRound().play({ type: 'set-turn', seatId: 1 }, { type: 'set-turn', seatId: 0 })
  expect(await buttons(ann)).toEqual(['turn'])
  server.send({ type: 'set-options', options: { buzzerSpins: true } })
  expect(await buttons(ann)).toEqual(['spin'])
  await ann.send({ type: 'press' })
  expect(server.board.clock.name).toBe('spin')
})

test('before a show a phone gives a name, takes part in the check, and finds its seat when the show starts', async () => {
  const server = await TestServer.open({})
  const phone = await server.phone('<b>Zoë</b>', 'z')
  server.send({ type: 'join-code', on: true })
  expect(server.board.scene).toEqual({ kind: 'join', link: server.network.links.buzzer, names: ['<b>Zoë</b>'] })
  const names = ['Ann', '<b>zoë</b>']
  server.send({ type: 'check-buzzers', on: true, names })
  await phone.send({ type: 'press' })
  expect([server.board.scene.buzzers.map(({ presses }) => presses), phone.view.you.line]).toEqual([[0, 1], 'It works'])

  server.send({ type: 'new-show', names, preset: 'classic' })
  expect(await you(phone)).toMatchObject({ state: 'seated', seat: { colour: 1 } })
  server.send({ type: 'new-show', names: ['Ed', 'Flo'], preset: 'classic' })
  expect(await you(phone)).toEqual({ state: 'choosing', note: '<b>zoë</b> is not in this show.' })
})

test('the join code pauses the show, and the next step takes it down', async () => {
  const server = (await TestServer.open()).runTossUp()
  server.send({ type: 'join-code', on: true })
  expect([server.board.scene.kind, server.view.show.paused]).toEqual(['join', true])
  expect(await server.post({ type: 'next' })).toMatchObject({ ok: true })
  expect([server.board.scene.kind, server.view.show.paused]).toEqual(['puzzle', false])
})

test('a newcomer joins by a step that can be undone, and their phone never passes to someone else', async () => {
  const server = await TestServer.open()
  const phone = await server.phone('Di')
  expect(server.view.show.undo).toBe('Add Di')
  server.play({ type: 'correct-seat', seatId: 3, name: 'Diana' })
  expect(await you(phone)).toMatchObject({ state: 'seated', name: 'Diana' })
  server.play('undo', 'undo', { type: 'add-seat', name: 'Ed' })
  expect((await you(phone)).state).toBe('choosing')
  server.play({ type: 'add-seat', name: 'Di' })
  expect((await you(phone)).seat.colour).toBe(4)
})

test('a thirteenth contestant is refused, and the host is told before answering', async () => {
  const server = await TestServer.open({ ...THREE, players: [...'ABCDEFGHIJKL'] })
  await (await server.connect('buzzer', 'device=a')).send({ type: 'ask-for-seat', name: 'Ivy' })
  expect(server.answer('a').message).toBe(playerOn(server, 'a').effect)
  expect(playerOn(server, 'a')).toMatchObject({ state: 'asking', effect: expect.stringMatching(/12|twelve/) })
})

test('a second phone takes a seat over only when the host says so', async () => {
  const server = await TestServer.open()
  const [first, second] = [await server.phone('Ann'), await server.connect('buzzer', 'device=b')]
  expect(second.view.players.map(({ taken }) => taken)).toEqual([true, false, false])
  await second.send({ type: 'ask-for-seat', name: 'Ann' })
  expect([(await you(first)).state, playerOn(server, 'b').effect]).toEqual([
    'seated',
    'It would replace their other phone.',
  ])
  server.answer('b')
  expect([await you(first), await you(second)]).toMatchObject([{ state: 'choosing' }, { state: 'seated' }])
})

test('in a team show a phone follows its member on and off the stage', async () => {
  const server = await TestServer.open(TEAMS)
  const [bo, di, flo] = [await server.phone('Bo'), await server.phone('Di'), await server.phone('Flo')]
  expect((await you(flo)).seat.team).toBe('Turpis')
  server.runTossUp()
  await di.send({ type: 'press' })
  expect(await buttons(bo, di, flo)).toEqual(['armed', 'benched', 'armed'])
  server.play({ type: 'place-member', memberId: 3, seatId: 0, row: 2 })
  server.send({ type: 'pause', on: false })
  await di.send({ type: 'press' })
  expect(await buttons(bo, di, flo)).toEqual(['beaten', 'won', 'beaten'])
})

test('links and seats outlast a sleeping phone and a restart', async () => {
  const server = new TestServer()
  server.send({ type: 'set-network', reach: 'local', port: 0 })
  await server.app.network.settled
  const { links } = server.network
  ;(await server.phone('Bo')).socket.terminate()
  await until(() => expect(server.view.network.devices).toMatchObject([{ address: null, player: { name: 'Bo' } }]))
  await server.close()

  const again = new TestServer({}, server.dataDir)
  await again.app.network.start()
  expect(again.network.links).toEqual(links)
  expect((await again.connect('buzzer', 'device=Bo')).view.you).toMatchObject({ state: 'seated', name: 'Bo' })
})

test.each([
  ['2026-12-26', 'seated'],
  ['2027-01-25', 'choosing'],
])('a frozen network.json of format 1 opens whole: on %s its phone is %s', async (today, state) => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(today) })
  onTestFinished(() => void vi.useRealTimers())
  const dataDir = scratchFolder()
  cpSync('main/storage/frozen/network-1', dataDir, { recursive: true })
  const server = await TestServer.open(THREE, dataDir)
  expect([server.view.notices, server.tokenOf('board'), server.network.removed]).toEqual([[], 'b'.repeat(32), 1])
  expect((await server.connect('buzzer', 'device=0123456789abcdef')).view.you.state).toBe(state)
})
