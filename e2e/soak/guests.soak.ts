import { setTimeout as sleep } from 'node:timers/promises'
import { chanceFor, pick } from '../../main/engine/core/chance'
import { GuestSocket } from '../support/guest-socket.js'
import { expect, soon, test } from './app'
import { SEED, sized, Tally } from './size'

const KILLS = sized(30, 2)
const GUESTS = sized(120, 40)

/** What one phone has been told, and what it had sent when the app died. */
const newGuest = (_, number) => ({ name: `Guest ${number}`, number, hasJoined: false, accepted: null, sent: null })

async function connect(app, guests) {
  await soon(() => app.view.network.links).toBeTruthy()
  for (const guest of guests) guest.phone = await GuestSocket.open(app.view.network.links.buzzer, `g${guest.number}`)
}

/** Joins and changes its answer until the app is gone. */
async function play(guest, answer, chance, tally) {
  await sleep(chance.below(600))
  if (!guest.hasJoined) {
    const outcome = await guest.phone.send({ type: 'join-room', name: guest.name, team: guest.number % 3 })
    if (outcome === 'unanswered') return
    expect(outcome).toBe('accepted')
    guest.hasJoined = true
    tally.add('joins accepted')
  }
  for (let count = 0; count < 10; count++) {
    guest.sent = pick([answer, `Wrong ${count}`], chance)
    const outcome = await guest.phone.send({ type: 'guess', text: guest.sent })
    if (outcome === 'unanswered') return tally.add('guesses cut off')
    expect(outcome).toBe('accepted')
    guest.accepted = guest.sent
    tally.add('guesses accepted')
    await sleep(chance.below(300))
  }
}

test(`${KILLS} kills among ${GUESTS} guests lose no join, guess or point that a phone saw @slice`, async ({ app }) => {
  const tally = new Tally()
  const guests = Array.from({ length: GUESTS }, newGuest)
  const points = guests.map(() => 0)
  await app.launch('--seed', String(SEED), '--players', 'Reds,Blues,Greens', '--preset', 'whole-room')
  await app.send({ type: 'set-options', options: { playAlong: true } })
  await app.send({ type: 'set-network', reach: 'local', port: 0 })
  await connect(app, guests)

  for (let kill = 0; kill < KILLS; kill++) {
    const chance = chanceFor('guests', SEED, kill)
    await app.play({ type: 'jump', segment: 1 }, 'show-puzzle')
    const answer = app.view.show.puzzle.tiles.map(({ character }) => character).join('')
    for (const guest of guests) guest.accepted = guest.sent = null
    const playing = Promise.all(guests.map((guest) => play(guest, answer, chance, tally)))
    await sleep(300 + chance.below(900))
    await app.kill()
    await playing

    await app.launch()
    await connect(app, guests)
    expect(app.notices).toEqual([])
    for (const { phone, name, number, hasJoined, accepted, sent } of guests) {
      const { guest } = phone.view
      if (hasJoined) expect(guest).toMatchObject({ name, seatId: number % 3, points: points[number] })
      // One that was cut off may have been saved or not.
      expect([accepted, sent], name).toContain(guest?.guess?.text ?? null)
      if (guest?.guess?.text === answer) points[number] += 1000
    }
    await app.play('reveal-puzzle')
    await soon(() => guests.map(({ phone }) => phone.view.guest?.points ?? 0)).toEqual(points)
  }
  expect(tally.counts['guesses accepted']).toBeGreaterThan(0)
  tally.print(`${KILLS} kills among guests`)
})
