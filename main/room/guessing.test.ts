import { expect, onTestFinished, test, vi } from 'vitest'
import { packOf } from '../app/testing/test-app'
import { resultsCsv } from '../content/export/results-csv'
import { until } from '../network/testing/test-server'
import { afterKill, answerOf, deskOf, guess, party, pointsOf } from './testing/party'

const ONE = { pack: packOf('PRETTY LITTLE THINGS') }
const callT = [
  { type: 'enter-cash', value: 500 },
  { type: 'call-letter', letter: 'T' },
]

/** Until they have, a guess is worth what it was before the letter. */
function letTilesTurn() {
  const now = performance.now.bind(performance)
  const later = vi.spyOn(performance, 'now').mockImplementation(() => now() + 5000)
  onTestFinished(() => later.mockRestore())
}

test('the last guess counts, at the moment that it was locked in, and nobody is told until the answer is up', async () => {
  const server = (await party(ONE)).openRound()
  const [pia, quin, rae] = [await server.guest('Pia'), await server.guest('Quin'), await server.guest('Rae')]
  await guess(pia, 'pretty little things')
  await guess(quin, 'pretty little thongs')
  await guess(rae, 'pretty little things')
  server.play(...callT)
  letTilesTurn()
  const { step } = server.view.show
  await guess(quin, 'PrettyLittle, things!')
  await guess(rae, 'xyzzy plugh')
  expect([quin.view.guest.guess, rae.view.guest.guess]).toEqual([
    { text: 'PrettyLittle, things!', worth: 750, points: null },
    { text: 'xyzzy plugh', worth: 750, points: null },
  ])
  await until(() => expect(server.board.room).toMatchObject({ lockedIn: 3, result: null }))
  expect([server.view.show.step, pointsOf(server)]).toEqual([step, []])

  server.play('solve', { type: 'judge', verdict: 'right' })
  expect(server.view.room.top).toMatchObject([
    { name: 'Pia', points: 1000 },
    { name: 'Quin', points: 750 },
  ])
  expect(server.board.room).toMatchObject({ lockedIn: null, result: { right: 2, first: 'Pia' } })
  expect(server.view.show.prompt.say).toMatch(/ 2 of you had it, and Pia was first!$/)
  await until(() =>
    expect([quin, rae].map(({ view }) => view.guest)).toMatchObject([
      { points: 750, rank: { place: 2, of: 3 }, guess: { points: 750 } },
      { points: 0, rank: { place: 3, of: 3 }, guess: { points: 0 } },
    ]),
  )
  expect(JSON.stringify([server.boardMessages, server.view, pia.frames])).not.toMatch(/xyzzy|thongs/i)
  expect(JSON.stringify([server.boardMessages, pia.frames])).not.toContain('buzzer:')
})

test('an undo takes the points back, and no guess is taken at an answer that the room has seen', async () => {
  const server = (await party()).openRound()
  const [pia, quin] = [await server.guest('Pia'), await server.guest('Quin')]
  await guess(pia, answerOf(server))
  server.play('reveal-puzzle', 'undo')
  expect([pointsOf(server), await guess(quin, answerOf(server))]).toEqual([[], 'guessing-closed'])
  await until(() => expect(pia.view).toMatchObject({ room: { puzzle: { state: 'closed' } }, guest: { points: 0 } }))
  expect(pointsOf(server.play('redo'))).toEqual(['Pia 1000'])

  const again = await afterKill(server.play('undo'))
  expect(await guess(await again.connect('buzzer', 'device=Quin'), answerOf(again))).toBe('guessing-closed')
  expect(pointsOf(again.play('solve', { type: 'judge', verdict: 'right' }))).toEqual(['Pia 1000'])
})

test('a guess does not use up a redo, and is kept when the host undoes past it', async () => {
  const server = (await party(ONE)).openRound().play(...callT, 'undo')
  await guess(await server.guest('Pia'), answerOf(server))
  expect(pointsOf(server.play('redo', 'undo', 'undo', 'undo', 'show-puzzle', 'reveal-puzzle'))).toEqual(['Pia 1000'])
})

test('a swapped puzzle scores nothing, even if it comes up again', async () => {
  const server = (await party(ONE)).openRound()
  const pia = await server.guest('Pia')
  await guess(pia, answerOf(server))
  const puzzle = pia.view.room.puzzle.id
  server.play('swap-puzzle', 'show-puzzle')
  expect((await pia.send({ type: 'guess', text: answerOf(server), puzzle })).refused).toBe('guessing-closed')
  expect(pointsOf(server.play('reveal-puzzle'))).toEqual([])
})

test('a guess is refused with no puzzle in sight, and past the limits', async () => {
  const server = await party()
  const [pia, stranger] = [await server.guest('Pia'), await server.connect('buzzer')]
  server.play({ type: 'jump', segment: 4 })
  expect([await guess(pia, 'early'), await guess(stranger, 'who')]).toEqual(['guessing-closed', 'not-joined'])
  server.play('show-puzzle').send({ type: 'blank', on: true })
  expect(await guess(pia, 'unseen')).toBe('guessing-closed')
  await until(() => expect(pia.view.room.puzzle).toBeNull())
  server.send({ type: 'blank', on: false })
  expect([await guess(pia, ' ?! '), await guess(pia, 'x'.repeat(101))]).toEqual(['nothing-typed', 'malformed'])
  for (let count = 0; count < 30; count++) expect(await guess(pia, `try ${count}`)).toBeNull()
  expect([await guess(pia, 'more'), pia.view.guest.guess.text]).toEqual(['too-many-guesses', 'try 29'])
})

test('a join and a guess that a phone saw accepted survive a kill', async () => {
  const server = (await party()).openRound()
  await guess(await server.guest('Pia', 1), answerOf(server))
  const again = await afterKill(server)
  const pia = await again.connect('buzzer', 'device=Pia')
  expect(pia.view.guest).toMatchObject({ name: 'Pia', seatId: 1, guess: { text: answerOf(server), points: null } })
  const third = await afterKill(again.play('reveal-puzzle'))
  expect((await third.connect('buzzer', 'device=Pia')).view.guest.points).toBe(1000)
})

test('a contestant buzzes instead, a member on the bench guesses, and in Everyone plays all do', async () => {
  const server = await party({
    players: ['Reds', 'Blues'],
    members: [['Ann', 'Bo', 'Cy', 'Di'], ['Ed']],
    preset: 'whole-room',
  })
  const [ann, di] = [await server.phone('Ann'), await server.phone('Di')]
  await ann.send({ type: 'join-room', name: 'Ann' })
  await di.send({ type: 'join-room', name: 'Di' })
  server.play({ type: 'jump', segment: 2 }, 'show-puzzle')
  expect([await guess(ann, 'one'), await guess(di, 'two')]).toEqual(['buzz-instead', null])
  expect(ann.view).toMatchObject({ you: { state: 'seated' }, guest: { buzzesInstead: true, seatId: 0 } })
  server.play({ type: 'jump', segment: 1 }, 'show-puzzle')
  expect(await guess(ann, answerOf(server))).toBeNull()
  expect(server.play('reveal-puzzle').view.show.seats.map(({ total }) => total)).toEqual([1000, 0])
})

test('a seat’s mean is over those of its guests who were connected at some moment of the puzzle', async () => {
  const server = await party({ preset: 'whole-room' })
  const [before, during, idle, right] = await Promise.all(['B', 'D', 'I', 'R'].map((name) => server.guest(name, 0)))
  const leave = async (phone, left) => {
    phone.socket.close()
    await until(() => expect(deskOf(server).room.connected).toBe(left))
  }
  await leave(before, 3)
  server.play('go-on', 'show-puzzle')
  await leave(during, 2)
  await guess(right, answerOf(server))
  expect(server.play('reveal-puzzle').view.show.seats[0].total).toBe(667)
  await until(() =>
    expect(idle.view).toMatchObject({ room: { puzzle: { state: 'answered' } }, guest: { guess: null } }),
  )
  expect(server.play('undo').view.show.seats[0].total).toBe(0)
})

test('breaks and the finale have a leaderboard of guests and teams, and results list them', async () => {
  const server = (await party(ONE)).openRound()
  const [pia, quin] = [await server.guest('=Pia', 0, 'p'), await server.guest('Quin', 1)]
  await server.guest('Rae', 0)
  await guess(pia, answerOf(server))
  server.play(...callT)
  letTilesTurn()
  await guess(quin, answerOf(server))
  expect(server.play('reveal-puzzle').board.room.top).toEqual([])
  expect(server.play('go-on').board.room).toMatchObject({
    top: [
      { name: '=Pia', team: 'Ann', points: 1000, rank: 1 },
      { name: 'Quin', team: 'Bo', points: 750, rank: 2 },
    ],
    teams: [
      { name: 'Bo', guests: 1, points: 750, rank: 1 },
      { name: 'Ann', guests: 2, points: 500, rank: 2 },
    ],
  })
  expect(server.view.room.suggestion).toBe('leaderboard')
  server.send({ type: 'leaderboard', on: true })
  expect(server.board.scene.kind).toBe('leaderboard')
  expect(server.play('end-show').board.scene.kind).toBe('finale')
  expect(server.view.show.prompt.say).toMatch(/^In the room, =Pia wins with 1,000 points! .* Thank you for playing\.$/)

  server.send({ type: 'leave-show' })
  const results = server.app.router.ask({ type: 'results', showId: server.view.home.shows[0].id })
  const rows = resultsCsv([results]).trim().split('\r\n')
  expect([rows[0], rows[1], ...rows.slice(4)].map((row) => row.split(',').slice(3).join())).toEqual([
    'Rank,Contestant,Total,Puzzles solved,Prizes,Currency,Note,Guest,Team,Points',
    '1,Ann,0,0,,$,,,,',
    `1,,,,,,Guest,"'=Pia",Ann,1000`,
    '2,,,,,,Guest,Quin,Bo,750',
    '3,,,,,,Guest,Rae,Ann,0',
  ])
})

test('300 guests lock in at once, and neither that nor a buzz sends the others anything', async () => {
  const server = await party()
  const phones = await Promise.all(Array.from({ length: 300 }, (_, at) => server.guest(`G${at}`, at % 3)))
  server.play('go-on', 'show-puzzle')
  await until(() => expect(phones.every(({ view }) => view.room.puzzle)).toBe(true))
  const [watcher, ...others] = phones
  const heard = watcher.frames.length
  await Promise.all(others.map((phone, at) => guess(phone, at % 2 ? 'wrong' : answerOf(server))))
  await until(() => expect(server.board.room.lockedIn).toBe(299))
  server.play('start-tiles', { type: 'buzz', seatId: 0 })
  server.send({ type: 'correct-guest', guestId: 'buzzer:G1', name: 'Marker' })
  await until(() => expect(others[0].view.guest.name).toBe('Marker'))
  expect(watcher.frames).toHaveLength(heard)
  expect(server.play({ type: 'judge', verdict: 'right' }).board.room.result.right).toBe(150)
  await until(() => expect(phones.filter(({ view }) => view.guest.points === 1000)).toHaveLength(150))
})
