import { expect, onTestFinished, test, vi } from 'vitest'
import { until } from '../network/testing/test-server'
import { afterKill, deskOf, idOf, party } from './testing/party'

const seatsOf = ({ view }) => view.show.seats.map(({ name, place, total }) => `${name} ${place} ${total}`)
const bringUp = (server, names, seatIds?) =>
  server.send({ type: 'bring-up', guestIds: names.map(idOf), seatIds })?.message

/** Lets the wheel's time pass at once. */
function draw(server, whileSpinning = () => {}) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  const refusal = server.send({ type: 'draw-guest' })
  whileSpinning()
  vi.advanceTimersByTime(7500)
  vi.useRealTimers()
  return refusal?.message ?? server.board.scene.winner?.name
}

test('guests take seats in one step, with their phones, and an undo sends them back', async () => {
  const server = (await party()).play({ type: 'correct-seat', seatId: 1, total: 900 })
  const [pia] = [await server.guest('Pia'), await server.guest('Quin')]
  bringUp(server, ['Pia', 'Quin'], [1])
  expect([seatsOf(server), server.view.show.undo]).toEqual([
    ['Ann 0 0', 'Cy 2 0', 'Pia 1 0', 'Quin 3 0'],
    'Bring up Pia and Quin',
  ])
  expect(await pia.latest()).toMatchObject({ you: { state: 'seated', name: 'Pia' }, guest: { buzzesInstead: true } })
  expect(bringUp(server, ['Pia'])).toBe('Pia is playing already.')

  expect(seatsOf(server.play('undo'))).toEqual(['Ann 0 0', 'Bo 1 900', 'Cy 2 0'])
  await until(() => expect(pia.view).toMatchObject({ you: { state: 'choosing' }, guest: { buzzesInstead: false } }))
  server.play('redo').runTossUp()
  await until(() => expect(pia.view.you.button).toBe('armed'))
})

test('a whole panel of two can be swapped, and a guest cannot take a contestant’s name up with them', async () => {
  const server = await party({ players: ['Ann', 'Bo'] })
  for (const name of ['Pia', 'Quin', 'ann']) await server.guest(name)
  expect(bringUp(server, ['ann'])).toBe('Another contestant has that name.')
  expect(bringUp(server, ['Pia'], [0, 1])).toBe('A show needs at least 2 contestants.')
  bringUp(server, ['Pia', 'Quin'], [0, 1])
  expect(server.view.show.seats.map(({ name }) => name)).toEqual(['Pia', 'Quin'])
})

test('in a team show a guest joins their team', async () => {
  const server = await party({ players: ['Reds', 'Blues'], members: [['Pia'], ['Ed']] })
  const [pia] = [await server.guest('Pia', 1), await server.guest('Quin')]
  expect(bringUp(server, ['Quin'])).toBe('Choose a team for Quin.')
  bringUp(server, ['Pia'])
  expect((await pia.latest()).you).toMatchObject({ state: 'seated', seat: { team: 'Blues' } })
})

test('at a table, a guest who is on its list is seated as that member, and both buzzes and guesses', async () => {
  const server = await party({ players: ['Reds', 'Blues', 'Greens'], members: [['Ann'], [], ['Ed', 'Pia']] })
  const pia = await server.guest('pia', 2)
  expect([bringUp(server, ['pia']), server.view.show.undo]).toEqual([undefined, null])
  server.runTossUp()
  expect(await pia.send({ type: 'guess', text: 'A try' })).toBeNull()
  expect(pia.view.you).toMatchObject({ name: 'Pia', button: 'armed', seat: { team: 'Greens' } })
})

test('a draw names nobody until its wheel stops on them, and has no repeat winner, even after a restart', async () => {
  const server = await party()
  expect(draw(server)).toBe('Nobody has joined yet.')
  const phones = { Pia: await server.guest('Pia'), Quin: await server.guest('Quin'), Rae: await server.guest('Rae') }
  const first = draw(server, () => {
    expect([server.board.scene.winner, server.view.room.draw, server.board.clock.name]).toEqual([
      null,
      { left: 3, winner: null },
      'spin',
    ])
    expect(server.send({ type: 'draw-guest' }).message).toBe('Wait for the wheel.')
  })
  const { wedges, stop } = server.board.scene.wheel
  expect([wedges.length, wedges[stop.position].name]).toEqual([24, first])
  const drawn = () => Object.keys(phones).filter((name) => phones[name].view.guest.isDrawn)
  await until(() => expect(drawn()).toEqual([first]))

  const again = await afterKill(server)
  expect([first, draw(again), draw(again)].sort()).toEqual(['Pia', 'Quin', 'Rae'])
  expect(draw(again)).toBe('Everyone has been drawn or seated.')
  again.send({ type: 'return-to-draw', guestId: idOf('Quin') })
  expect(draw(again)).toBe('Quin')
  again.send({ type: 'return-to-draw' })
  expect(deskOf(again).room.draw.left).toBe(3)
})

test('a draw that is taken down in mid-spin has no winner', async () => {
  const server = await party()
  await server.guest('Pia')
  draw(server, () => server.play('go-on'))
  expect([server.board.scene.kind, server.view.room.draw]).toEqual(['card', { left: 1, winner: null }])
})
