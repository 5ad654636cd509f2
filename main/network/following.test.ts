import { expect, test } from 'vitest'
import { packOf } from '../live/testing/studio'
import { ANSWER, until, Venue } from './testing/venue'

const TWO_SAMS = {
  players: ['Gold', 'Purple'],
  members: [
    ['Sam', 'Al'],
    ['Sam', 'Bo'],
  ],
  pack: packOf(ANSWER),
}

async function purpleSam() {
  const venue = await Venue.open(TWO_SAMS)
  const phone = await venue.connect('buzzer', 'device=sam')
  await phone.send({ type: 'ask-for-seat', name: 'Sam', playerId: 2 })
  venue.answer('sam')
  const teamNow = async () => (await phone.latest()).you.seat?.team ?? null
  expect(await teamNow()).toBe('Purple')
  return { venue, teamNow }
}

test('a phone stays with its own Sam through a rematch', async () => {
  const { venue, teamNow } = await purpleSam()
  venue.play({ type: 'remove-member', memberId: 1 }, 'end-show').send({ type: 'rematch' })
  expect(await teamNow()).toBe('Purple')
  expect(venue.network.devices[0].player.id).toBe(1)
})

test('a phone whose Sam has left does not go to the other, and comes back with an undo', async () => {
  const { venue, teamNow } = await purpleSam()
  venue.play({ type: 'remove-member', memberId: 2 })
  expect(await teamNow()).toBeNull()
  venue.play('undo')
  expect(await teamNow()).toBe('Purple')
})

test('a phone that could be either Sam chooses again', async () => {
  const venue = await Venue.open({})
  const phone = await venue.phone('Sam')
  venue.send({ type: 'new-show', preset: 'classic', names: TWO_SAMS.players, members: TWO_SAMS.members })
  expect((await phone.latest()).you.state).toBe('choosing')
})

test('a latecomer is let in under the join code, and during Word Drop, and neither goes from the board', async () => {
  const venue = await Venue.open()
  venue.play({ type: 'jump', segment: 5 }).send({ type: 'join-code', on: true })
  await venue.phone('Di')
  expect(venue.board.scene).toMatchObject({ kind: 'join', names: ['Di'] })
  venue.send({ type: 'open-game', game: 'word-drop' })
  await venue.phone('Ed')
  expect(venue.board.scene.page.rows.map(({ name }) => name)).toEqual(['Ann', 'Bo', 'Cy', 'Di', 'Ed'])
})

test('requests are listed in the order that they were made', async () => {
  const venue = await Venue.open()
  const [early, late] = [await venue.connect('buzzer', 'device=1'), await venue.connect('buzzer', 'device=2')]
  await late.send({ type: 'ask-for-seat', name: 'Ann' })
  await early.send({ type: 'ask-for-seat', name: 'Bo' })
  expect(venue.network.devices.map(({ player }) => player.name)).toEqual(['Ann', 'Bo'])
})

test('a tablet that once showed the test card leaves the laptop’s buzzer check alone when it goes', async () => {
  const venue = await Venue.open()
  const tablet = await venue.connect('host')
  await tablet.send({ type: 'test-card', on: true })
  venue.send({ type: 'check-buzzers', on: true, names: [] })
  tablet.socket.close()
  await until(() => expect(venue.network.devices).toEqual([]))
  expect(venue.board.scene.kind).toBe('buzzer-check')
})

test('the console’s own page is sent only what has changed, and a script the whole view', async () => {
  const venue = await Venue.open()
  const [page, script] = [await venue.connect('host', 'changes=1'), await venue.connect('host')]
  const changes = () => page.frames.filter(({ type }) => type === 'changes').map(({ view }) => view)
  expect(Object.keys(changes()[0])).toEqual(Object.keys(script.view))

  await page.send({ type: 'press-buzzer', place: 0 })
  const ofPress = changes().findLast(({ buzzers }) => buzzers)
  expect(['home', 'board', 'show'].filter((field) => field in ofPress)).toEqual([])
  expect((await script.latest()).buzzers).toEqual(ofPress.buzzers)
})
