import { expect, test } from 'vitest'
import { packOf } from '../app/testing/test-app'
import { ANSWER, TestServer, until } from './testing/test-server'

const TWO_SAMS = {
  players: ['Gold', 'Purple'],
  members: [
    ['Sam', 'Al'],
    ['Sam', 'Bo'],
  ],
  pack: packOf(ANSWER),
}

async function purpleSam() {
  const server = await TestServer.open(TWO_SAMS)
  const phone = await server.connect('buzzer', 'device=sam')
  await phone.send({ type: 'ask-for-seat', name: 'Sam', playerId: 2 })
  server.answer('sam')
  const teamNow = async () => (await phone.latest()).you.seat?.team ?? null
  expect(await teamNow()).toBe('Purple')
  return { server, teamNow }
}

test('a phone stays with its own Sam through a rematch', async () => {
  const { server, teamNow } = await purpleSam()
  server.play({ type: 'remove-member', memberId: 1 }, 'end-show').send({ type: 'rematch' })
  expect(await teamNow()).toBe('Purple')
  expect(server.network.devices[0].player.id).toBe(1)
})

test('a phone whose Sam has left does not go to the other, and comes back with an undo', async () => {
  const { server, teamNow } = await purpleSam()
  server.play({ type: 'remove-member', memberId: 2 })
  expect(await teamNow()).toBeNull()
  server.play('undo')
  expect(await teamNow()).toBe('Purple')
})

test('a phone that could be either Sam chooses again', async () => {
  const server = await TestServer.open({})
  const phone = await server.phone('Sam')
  server.send({ type: 'new-show', preset: 'classic', names: TWO_SAMS.players, members: TWO_SAMS.members })
  expect((await phone.latest()).you.state).toBe('choosing')
})

test('a latecomer is let in under the join code, and during Word Drop, and neither goes from the board', async () => {
  const server = await TestServer.open()
  server.play({ type: 'jump', segment: 5 }).send({ type: 'join-code', on: true })
  await server.phone('Di')
  expect(server.board.scene).toMatchObject({ kind: 'join', names: ['Di'] })
  server.send({ type: 'open-game', game: 'word-drop' })
  await server.phone('Ed')
  expect(server.board.scene.page.rows.map(({ name }) => name)).toEqual(['Ann', 'Bo', 'Cy', 'Di', 'Ed'])
})

test('requests are listed in the order that they were made', async () => {
  const server = await TestServer.open()
  const [early, late] = [await server.connect('buzzer', 'device=1'), await server.connect('buzzer', 'device=2')]
  await late.send({ type: 'ask-for-seat', name: 'Ann' })
  await early.send({ type: 'ask-for-seat', name: 'Bo' })
  expect(server.network.devices.map(({ player }) => player.name)).toEqual(['Ann', 'Bo'])
})

test('a tablet that once showed the test card leaves the laptop’s buzzer check alone when it goes', async () => {
  const server = await TestServer.open()
  const tablet = await server.connect('host')
  await tablet.send({ type: 'test-card', on: true })
  server.send({ type: 'check-buzzers', on: true, names: [] })
  tablet.socket.close()
  await until(() => expect(server.network.devices).toEqual([]))
  expect(server.board.scene.kind).toBe('buzzer-check')
})

test('the console’s own page is sent only what has changed, and a script the whole view', async () => {
  const server = await TestServer.open()
  const [page, script] = [await server.connect('host', 'changes=1'), await server.connect('host')]
  const changes = () => page.frames.filter(({ type }) => type === 'changes').map(({ view }) => view)
  expect(Object.keys(changes()[0])).toEqual(Object.keys(script.view))

  await page.send({ type: 'press-buzzer', place: 0 })
  const ofPress = changes().findLast(({ buzzers }) => buzzers)
  expect(['home', 'board', 'show'].filter((field) => field in ofPress)).toEqual([])
  expect((await script.latest()).buzzers).toEqual(ofPress.buzzers)
})
