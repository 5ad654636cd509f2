import { expect, test } from 'vitest'
import { TestServer, THREE } from './testing/test-server'

const TABLES = { names: ['Owls', 'Foxes', 'Bats'], members: [['Ann', 'Bo', 'Cy', 'Di'], ['Ed'], []] }

const you = async (phone) => (await phone.latest()).you
const each = (field, ...phones) => Promise.all(phones.map(async (phone) => (await you(phone))[field]))

async function openTables() {
  const server = await TestServer.open()
  server.send({ type: 'new-show', preset: 'classic', ...TABLES })
  return server
}

test("with no stage, any member's phone buzzes for the team", async () => {
  const server = await openTables()
  const [ann, di, ed] = [await server.phone('Ann'), await server.phone('Di'), await server.phone('Ed')]
  server.runTossUp()
  await di.send({ type: 'press' })
  expect([server.heading, (await you(ed)).line]).toEqual(['Owls buzzed', 'Owls was first'])
  expect(await each('button', ann, di, ed)).toEqual(['won', 'won', 'beaten'])
  server.play({ type: 'judge', verdict: 'wrong' })
  expect(await each('button', ann, di, ed)).toEqual(['locked-out', 'locked-out', 'armed'])
  server.openRound().play({ type: 'set-turn', seatId: 1 }, { type: 'set-turn', seatId: 0 })
  expect(await each('line', ann, di)).toEqual(['Speak up for the host', 'Ann is up'])
})

test('a team takes any number of phones by its name, and keeps them from show to show', async () => {
  const server = await openTables()
  const phones = [await server.phone('Bats', 'a'), await server.phone('bats', 'b')]
  const { players } = (await server.connect('buzzer', 'device=new')).view
  expect(players.slice(0, 4).map(({ name, taken }) => [name, taken])).toEqual(
    ['Owls', 'Foxes', 'Bats', 'Ann'].map((name) => [name, false]),
  )

  server.send({ type: 'leave-show' })
  phones.push(await server.phone('Bats', 'c'))
  server.send({ type: 'new-show', preset: 'classic', ...TABLES })
  server.runTossUp()
  await phones[1].send({ type: 'press' })
  expect([server.heading, await each('button', ...phones)]).toEqual(['Bats buzzed', ['won', 'won', 'won']])
})

test("a member's second phone still replaces the first", async () => {
  const server = await openTables()
  const phones = [await server.phone('Ann', 'a'), await server.phone('Ann', 'b')]
  expect(await each('state', ...phones)).toEqual(['choosing', 'seated'])
})

test('a newcomer joins the smallest team, and a phone whose team has left chooses again', async () => {
  const server = await openTables()
  const phones = [await server.phone('Gus'), await server.phone('Bats')]
  expect((await you(phones[0])).seat).toMatchObject({ team: 'Bats', colour: 2 })
  server.play({ type: 'remove-seat', seatId: 2 })
  expect(await each('state', ...phones)).toEqual(['choosing', 'choosing'])
})

test("before a show, a member's phone tests the team's buzzer", async () => {
  const server = await TestServer.open({})
  const phone = await server.phone('Ed')
  server.send({ type: 'check-buzzers', on: true, ...TABLES })
  await phone.send({ type: 'press' })
  expect(server.board.scene.buzzers.map(({ presses }) => presses)).toEqual([0, 1, 0])
})

test("on the stage, a team's own phones buzz for whoever is up", async () => {
  const server = await TestServer.open({ ...THREE, players: ['Owls', 'Foxes'], members: [['Ann'], ['Bo', 'Cy']] })
  const phones = [await server.phone('Foxes', 'a'), await server.phone('Foxes', 'b'), await server.phone('Cy')]
  server.runTossUp()
  await phones[0].send({ type: 'press' })
  expect([server.heading, await each('button', ...phones)]).toEqual(['Bo buzzed for Foxes', ['won', 'won', 'beaten']])
})
