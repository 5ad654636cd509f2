import { cpSync } from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { scratchFolder } from '../live/testing/studio'
import { THREE, until, Venue } from './testing/venue'

const TEAMS = { ...THREE, players: ['Uroda', 'Turpis'], members: [['Ann', 'Bo', 'Cy', 'Di'], ['Ed']] }

const you = async (phone) => (await phone.latest()).you
const buttons = (...phones) => Promise.all(phones.map(async (phone) => (await you(phone)).button))
const playerOn = (venue, key) => venue.network.devices.find(({ id }) => id === `buzzer:${key}`).player
const wrong = { type: 'judge', verdict: 'wrong' }

test('a phone has no buzzer until the host approves it', async () => {
  const venue = (await Venue.open()).runTossUp()
  const phone = await venue.connect('buzzer', 'device=a')
  expect(phone.view.players.map(({ name }) => name)).toEqual(['Ann', 'Bo', 'Cy'])
  await phone.send({ type: 'ask-for-seat', name: ' bo ' })
  expect([phone.view.you, playerOn(venue, 'a')]).toMatchObject(Array(2).fill({ state: 'asking', name: 'Bo' }))
  expect((await phone.send({ type: 'press' })).refused).toBe('not-seated')
  venue.answer('a', false)
  expect(await you(phone)).toEqual({ state: 'choosing', note: 'The host did not give you that seat.' })
  expect(venue.answer('a').message).toBe('That phone is not asking for a seat.')
})

test('phones, keys and gamepads mix, and the first press wins', async () => {
  const venue = await Venue.open()
  const pad = { type: 'pad-buttons', buttons: [{ pad: 'Encoder', button: 3 }] }
  venue.send({ type: 'listen-for-buzzer', place: 2 })
  venue.send(pad)
  const [ann, bo] = [await venue.phone('Ann'), await venue.phone('Bo')]
  expect(await buttons(ann, bo)).toEqual(['idle', 'idle'])
  venue.runTossUp()
  expect(await buttons(ann, bo)).toEqual(['armed', 'armed'])

  await ann.send({ type: 'press' })
  await bo.send({ type: 'press' })
  venue.send(pad)
  expect([await you(ann), await you(bo)]).toMatchObject([
    { button: 'won' },
    { button: 'beaten', line: 'Ann was first' },
  ])
  venue.play(wrong)
  await ann.send({ type: 'press' })
  expect(await buttons(ann, bo)).toEqual(['locked-out', 'armed'])
  venue.send(pad)
  expect((await you(bo)).line).toBe('Cy was first')
  venue.play(wrong).key('Digit2', '2')
  expect(await buttons(ann, bo)).toEqual(['locked-out', 'won'])
  venue.play({ type: 'judge', verdict: 'right' })
  expect((await you(bo)).seat.total).toBe(1000)
})

test('a phone is armed only while a press would count', async () => {
  const venue = await Venue.open()
  const ann = await venue.phone('Ann')
  venue.runTossUp().send({ type: 'pause', on: true })
  expect(await buttons(ann)).toEqual(['idle'])
  venue.openRound().play({ type: 'set-turn', seatId: 1 }, { type: 'set-turn', seatId: 0 })
  expect(await buttons(ann)).toEqual(['turn'])
  venue.send({ type: 'set-options', options: { buzzerSpins: true } })
  expect(await buttons(ann)).toEqual(['spin'])
  await ann.send({ type: 'press' })
  expect(venue.board.clock.name).toBe('spin')
})

test('before a show a phone gives a name, takes part in the check, and finds its seat when the show starts', async () => {
  const venue = await Venue.open({})
  const phone = await venue.phone('<b>Zoë</b>', 'z')
  venue.send({ type: 'join-code', on: true })
  expect(venue.board.scene).toEqual({ kind: 'join', link: venue.network.links.buzzer, names: ['<b>Zoë</b>'] })
  const names = ['Ann', '<b>zoë</b>']
  venue.send({ type: 'check-buzzers', on: true, names })
  await phone.send({ type: 'press' })
  expect([venue.board.scene.buzzers.map(({ presses }) => presses), phone.view.you.line]).toEqual([[0, 1], 'It works'])

  venue.send({ type: 'new-show', names, preset: 'classic' })
  expect(await you(phone)).toMatchObject({ state: 'seated', seat: { colour: 1 } })
  venue.send({ type: 'new-show', names: ['Ed', 'Flo'], preset: 'classic' })
  expect(await you(phone)).toEqual({ state: 'choosing', note: '<b>zoë</b> is not in this show.' })
})

test('the join code pauses the show, and the next step takes it down', async () => {
  const venue = (await Venue.open()).runTossUp()
  venue.send({ type: 'join-code', on: true })
  expect([venue.board.scene.kind, venue.view.show.paused]).toEqual(['join', true])
  expect(await venue.post({ type: 'next' })).toMatchObject({ ok: true })
  expect([venue.board.scene.kind, venue.view.show.paused]).toEqual(['puzzle', false])
})

test('a newcomer joins by a step that can be undone, and their phone never passes to someone else', async () => {
  const venue = await Venue.open()
  const phone = await venue.phone('Di')
  expect(venue.view.show.undo).toBe('Add Di')
  venue.play({ type: 'correct-seat', seatId: 3, name: 'Diana' })
  expect(await you(phone)).toMatchObject({ state: 'seated', name: 'Diana' })
  venue.play('undo', 'undo', { type: 'add-seat', name: 'Ed' })
  expect((await you(phone)).state).toBe('choosing')
  venue.play({ type: 'add-seat', name: 'Di' })
  expect((await you(phone)).seat.colour).toBe(4)
})

test('a ninth contestant is refused, and the host is told before answering', async () => {
  const venue = await Venue.open({ ...THREE, players: [...'ABCDEFGH'] })
  await (await venue.connect('buzzer', 'device=a')).send({ type: 'ask-for-seat', name: 'Ivy' })
  expect(venue.answer('a').message).toBe(playerOn(venue, 'a').effect)
  expect(playerOn(venue, 'a')).toMatchObject({ state: 'asking', effect: expect.stringMatching(/8|eight/) })
})

test('a second phone takes a seat over only when the host says so', async () => {
  const venue = await Venue.open()
  const [first, second] = [await venue.phone('Ann'), await venue.connect('buzzer', 'device=b')]
  expect(second.view.players.map(({ taken }) => taken)).toEqual([true, false, false])
  await second.send({ type: 'ask-for-seat', name: 'Ann' })
  expect([(await you(first)).state, playerOn(venue, 'b').effect]).toEqual([
    'seated',
    'It would replace their other phone.',
  ])
  venue.answer('b')
  expect([await you(first), await you(second)]).toMatchObject([{ state: 'choosing' }, { state: 'seated' }])
})

test('in a team show a phone follows its member on and off the stage', async () => {
  const venue = await Venue.open(TEAMS)
  const [bo, di, flo] = [await venue.phone('Bo'), await venue.phone('Di'), await venue.phone('Flo')]
  expect((await you(flo)).seat.team).toBe('Turpis')
  venue.runTossUp()
  await di.send({ type: 'press' })
  expect(await buttons(bo, di, flo)).toEqual(['armed', 'benched', 'armed'])
  venue.play({ type: 'place-member', memberId: 3, seatId: 0, row: 2 })
  venue.send({ type: 'pause', on: false })
  await di.send({ type: 'press' })
  expect(await buttons(bo, di, flo)).toEqual(['beaten', 'won', 'beaten'])
})

test('links and seats outlast a sleeping phone and a restart', async () => {
  const venue = new Venue()
  venue.send({ type: 'set-network', reach: 'local', port: 0 })
  await venue.station.network.settled
  const { links } = venue.network
  ;(await venue.phone('Bo')).socket.terminate()
  await until(() => expect(venue.view.network.devices).toMatchObject([{ address: null, player: { name: 'Bo' } }]))
  await venue.close()

  const again = new Venue({}, venue.dataDir)
  await again.station.network.start()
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
  const venue = await Venue.open(THREE, dataDir)
  expect([venue.view.notices, venue.tokenOf('board'), venue.network.removed]).toEqual([[], 'b'.repeat(32), 1])
  expect((await venue.connect('buzzer', 'device=0123456789abcdef')).view.you.state).toBe(state)
})
