import { expect, test } from 'vitest'
import { TestServer } from './testing/test-server'

const refusalOf = async (phone, command) => (await phone.send(command))?.refused ?? null
const flick = (phone) => refusalOf(phone, { type: 'flick' })
const pick = (phone, letter) => refusalOf(phone, { type: 'pick-letter', letter })

async function round() {
  const server = (await TestServer.open()).openRound()
  return { server, ann: await server.phone('Ann'), bo: await server.phone('Bo') }
}

test('a phone spins only if the host allows it, on its own turn, and the host can undo that', async () => {
  const { server, ann, bo } = await round()
  expect([await flick(ann), ann.view.turn]).toEqual(['not-your-turn', undefined])
  server.send({ type: 'set-options', options: { phonePlays: true } })
  server.send({ type: 'blank', on: true })
  expect(await flick(ann)).toBe('not-your-turn')
  server.send({ type: 'blank', on: false })
  expect([await flick(bo), bo.view.turn]).toEqual(['not-your-turn', undefined])
  expect([await flick(ann), await flick(ann), await pick(ann, 'T')]).toEqual([null, 'not-your-turn', 'not-your-turn'])
  expect([server.view.show.undo, server.view.show.heldNote]).toEqual(['Spin', null])
  server.play('undo')
  expect((await ann.latest()).turn.canSpin).toBe(true)
})

test('a phone calls a letter, and a doubled tap does not cost the turn', async () => {
  const { server, ann } = await round()
  server.send({ type: 'set-options', options: { phonePlays: true } })
  server.play({ type: 'enter-cash', value: 500 })
  const taps = [await pick(ann, 't'), await pick(ann, 'T'), await pick(ann, 'E'), await pick(ann, 'E')]
  expect(taps).toEqual([null, 'not-your-turn', null, 'not-your-turn'])
  expect(server.board.podiums[0]).toMatchObject({ status: 'turn', roundMoney: 2250 })
})

test('the Final Spin stays the host’s', async () => {
  const { server, ann } = await round()
  server.send({ type: 'set-options', options: { phonePlays: true } })
  server.play('call-final-spin')
  expect(await flick(ann)).toBe('not-your-turn')
})
