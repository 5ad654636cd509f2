import { appendFileSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { TestServer, until } from '../network/testing/test-server'
import { afterKill, answerOf, deskOf, guess, idOf, party, pointsOf } from './testing/party'

const joinAs = async (phone, name, team?) => (await phone.send({ type: 'join-room', name, team }))?.refused ?? null
const listOf = (server) => deskOf(server).guests.map(({ name, team }) => (team ? `${name} of ${team}` : name))

test('play-along is off by default, and then no view says anything of it', async () => {
  const server = await TestServer.open()
  const phone = await server.connect('buzzer', 'device=a')
  expect(await joinAs(phone, 'Pia')).toBe('play-along-off')
  expect(Object.keys(phone.view)).toEqual(['look', 'players', 'you'])
  expect([server.view.room, server.view.guests, server.board.room]).toEqual([null, [], undefined])
  for (const command of [{ type: 'draw-guest' }, { type: 'leaderboard', on: true }])
    expect(server.send(command).message).toBe('Turn on play-along first.')
})

test('turning play-along off takes its leaderboard down for good, and a countdown goes on', async () => {
  const server = (await party()).openRound().play('skip', { type: 'start-countdown', seconds: 60 })
  server.send({ type: 'leaderboard', on: true })
  for (const playAlong of [false, true]) server.send({ type: 'set-options', options: { playAlong } })
  expect([server.board.scene.kind, server.board.clock.running]).toEqual(['standings', true])
})

test('the host’s logo is not sent to a room of phones', async () => {
  const server = await party()
  const bytes = new TextEncoder().encode('<svg xmlns="http://www.w3.org/2000/svg"/>')
  server.send({ type: 'put-media', slot: 'logo', name: 'logo.svg', bytes })
  await until(() => expect(server.board.look.logo).toMatch(/\.svg$/))
  const phones = [await server.connect('buzzer'), await server.guest('Pia')]
  expect(phones.map(({ view }) => view.look.logo)).toEqual([null, null])
})

test('a guest is in at once, with no approval and no step, and is not among the devices', async () => {
  const server = (await party()).openRound()
  const { step, undo } = server.view.show
  const pia = await server.guest('Pia', 1)
  await server.guest('Quin', ' cy ')
  expect(pia.view).toMatchObject({ guest: { name: 'Pia', seatId: 1, points: 0 }, room: { puzzle: { worth: 1000 } } })
  await until(() => expect(server.board.room.guests).toBe(2))
  expect(listOf(server)).toEqual(['Pia of Bo', 'Quin of Cy'])
  expect([server.view.show.step, server.view.show.undo, server.network.devices]).toEqual([step, undo, []])
})

test('rude, repeated, empty and long names and unknown teams are refused, in the show’s language', async () => {
  const server = await party()
  await server.guest('Pia')
  const phone = await server.connect('buzzer', 'device=b')
  const names = ['sh1t', ' PIA\u200b', ' ', 'x'.repeat(25)]
  const refusals = []
  for (const name of names) refusals.push(await joinAs(phone, name))
  expect(refusals).toEqual(['name-rude', 'name-taken', 'malformed', 'malformed'])
  expect([await joinAs(phone, 'Quin', 7), await joinAs(phone, 'Quin', 'Nobody')]).toEqual(Array(2).fill('no-such-team'))
  server.send({ type: 'set-branding', branding: { language: 'es' } })
  expect((await phone.send({ type: 'join-room', name: 'Pia' })).message).toBe(
    'Alguien ya usa ese nombre. Añade una inicial.',
  )
  expect(listOf(server)).toEqual(['Pia'])
})

test('a closed door keeps out only newcomers with no seat, and stays closed through a restart', async () => {
  const server = await party()
  await server.guest('Pia')
  server.send({ type: 'set-door', open: false })
  const again = await afterKill(server)
  const [back, late] = [await again.connect('buzzer', 'device=Pia'), await again.connect('buzzer', 'device=late')]
  expect([await joinAs(back, 'Pia'), await joinAs(late, 'Quin')]).toEqual([null, 'door-closed'])
  expect([late.view.room.isDoorOpen, again.board.room.cornerAddress]).toEqual([false, null])
  expect(await joinAs(await again.phone('Bo'), 'Bo')).toBeNull()
  again.send({ type: 'set-door', open: true })
  expect(await joinAs(late, 'Quin')).toBeNull()
})

test('the 1,001st guest is told that the room is full', async () => {
  const server = await party()
  const { list } = server.app.network.deps.app.room.deps
  for (let count = 0; count < 999; count++)
    list.put({ id: `${count}`, name: `${count}`, team: null, seenAt: Date.now() })
  await server.guest('Last')
  await expect(server.guest('Late')).rejects.toThrow('The room is full: 1,000 guests are playing.')
})

test('a guest can mend their name and team until they score or the host does it', async () => {
  const server = (await party()).openRound()
  const [pia, quin] = [await server.guest('Pai', 0), await server.guest('Quin')]
  expect(await joinAs(pia, 'Pia', 1)).toBeNull()
  await guess(pia, answerOf(server))
  server.play('reveal-puzzle')
  server.send({ type: 'correct-guest', guestId: idOf('Quin'), name: 'Q' })
  expect([await joinAs(pia, 'Other'), await joinAs(pia, 'Pia', 2), await joinAs(quin, 'Quin')]).toEqual(
    Array(3).fill('already-joined'),
  )
  expect(await joinAs(quin, 'Q', 2)).toBeNull()
  expect(listOf(server)).toEqual(['Pia of Bo', 'Q of Cy'])
})

test('the host renames, moves and removes a guest, and a removed one who comes back has their points', async () => {
  const server = (await party()).openRound()
  const [pia] = [await server.guest('Pia', 0), await server.guest('Quin')]
  await guess(pia, answerOf(server))
  server.play('reveal-puzzle')
  const correct = (fields) => server.send({ type: 'correct-guest', guestId: idOf('Pia'), ...fields })?.message
  expect([correct({ name: 'quin' }), correct({ seatId: 9 })]).toEqual([
    'Another guest has that name.',
    'There is no such team in this show.',
  ])
  correct({ name: 'Pia B', seatId: 2 })
  await until(() => expect(pia.view.guest).toMatchObject({ name: 'Pia B', seatId: 2, points: 1000 }))
  correct({ seatId: null })
  expect(listOf(server)).toEqual(['Pia B', 'Quin'])

  server.send({ type: 'remove-guest', guestId: idOf('Pia') })
  await until(() => expect(pia.view.guest).toBeNull())
  expect([pointsOf(server), server.board.room.result]).toEqual([[], { right: 0, first: null }])
  expect(correct({ name: 'Gone' })).toBe('That guest has already gone.')
  await joinAs(pia, 'Pia')
  expect(pointsOf(server)).toEqual(['Pia 1000'])
})

test('guests join before there is a show, and keep their table through a rename and into the next show', async () => {
  const server = await party({ players: null })
  const pia = await server.guest('Pia')
  server.send({ type: 'new-show', names: ['Reds', 'Blues'], preset: 'whole-room' })
  await until(() => expect(pia.view.room.teams.map(({ name }) => name)).toEqual(['Reds', 'Blues']))
  await joinAs(pia, 'Pia', 1)
  server.play({ type: 'correct-seat', seatId: 1, name: 'Navy' }, 'go-on', 'show-puzzle')
  await guess(pia, answerOf(server))
  server.play('reveal-puzzle', 'end-show')
  expect([listOf(server), pointsOf(server)]).toEqual([['Pia of Navy'], ['Pia 1000']])
  server.send({ type: 'rematch' })
  expect([listOf(server), pointsOf(server)]).toEqual([['Pia of Navy'], []])
})

test('next day the list starts empty, but a show that is opened again knows its own guests', async () => {
  const server = (await party()).openRound()
  await guess(await server.guest('Pia'), answerOf(server))
  server.play('reveal-puzzle')
  server.send({ type: 'set-door', open: false })
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 13 * 3600_000 })
  onTestFinished(() => void vi.useRealTimers())
  const next = await afterKill(server)
  expect([pointsOf(next), next.view.room.isDoorOpen]).toEqual([['Pia 1000'], true])
  next.send({ type: 'new-show', names: ['Di', 'Ed'], preset: 'tv' })
  expect(listOf(next)).toEqual([])
  expect(readFileSync(join(next.dataDir, 'guests.jsonl'), 'utf8')).not.toContain('Pia')
})

test('a torn list loses nobody, a damaged one says so, and a newer one is left alone', async () => {
  const server = await party({ players: null })
  for (const name of ['Pia', 'Quin']) await server.guest(name)
  const path = join(server.dataDir, 'guests.jsonl')
  const whole = readFileSync(path, 'utf8')
  const restart = async () => {
    const next = await afterKill(server)
    return [listOf(next), next.view.notices.map(({ text }) => text).join(), next]
  }
  appendFileSync(path, '{"guest":{"id"')
  expect((await restart()).slice(0, 2)).toEqual([['Pia', 'Quin'], ''])
  writeFileSync(path, whole.replace('Quin', 'Quit'))
  expect((await restart()).slice(0, 2)).toEqual([['Pia'], expect.stringContaining('guests.jsonl is damaged')])

  const newer = whole.replace('"format":1', '"format":2')
  writeFileSync(path, newer)
  const [, notice, next] = await restart()
  await next.guest('Rae')
  expect([notice, readFileSync(join(next.dataDir, 'guests.jsonl'), 'utf8')]).toEqual([
    expect.stringMatching(/newer/i),
    newer,
  ])
})

test('the lobby has a short address that leads to the phones’ page, and a code for the Wi-Fi', async () => {
  const server = await party()
  await server.guest('Pia')
  server.send({ type: 'set-options', options: { wifi: { name: 'Hall; "A"', password: 'a:b\\c' } } })
  server.send({ type: 'join-code', on: true })
  const { names, lobby } = server.board.scene
  expect([names, lobby.guests, lobby.wifi.code]).toEqual([['Pia'], 1, 'WIFI:T:WPA;S:Hall\\; \\"A\\";P:a\\:b\\\\c;;'])
  expect(lobby.address).toMatch(/^127\.0\.0\.1:\d+\/[A-Z]{4}$/)

  const path = lobby.address.slice(-5)
  const visit = async (path) => {
    await new Promise(setImmediate)
    const { status, headers } = await server.request(`GET ${path}`)
    return headers.location ?? status
  }
  expect([await visit(path.toLowerCase()), await visit('/AAAA')]).toEqual([
    `/buzzer?token=${server.tokenOf('buzzer')}`,
    404,
  ])
  server.send({ type: 'set-options', options: { playAlong: false } })
  expect(await visit(path)).toBe(404)
})
