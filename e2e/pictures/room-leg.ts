import { MAX_SEATS } from '../../shared/vocabulary'
import { GuestSocket } from '../support/guest-socket.js'
import { expect } from '../support/wheelhouse'
import { WORST } from './content'
import { letPass } from './time'

const onBoard = ['board']

const FIRST_NAMES = 'Priya Tom Sofia Kwame Hana Diego Noor Felix Ingrid Yusuf Mei Oscar Zara Luca Abe Freya'.split(' ')
const TEAMS = 'Owls Foxes Otters Pandas Tigers Koalas Ravens Wolves Bees Seals Hares Lynxes'.split(' ')
const IN_OTHER_SCRIPTS = ['山田太郎', 'فاطمة الزهراء', 'Dancing Flamingo']
/** Greek's final sigma would not survive the wheel's capitals, and the checker of words would not know it again. */
const LONG_NAMES = WORST.players.filter((name) => !name.includes('ς'))
const WIFI = {
  ordinary: { name: 'Harbour Hall', password: 'lantern-2024' },
  worst: { name: 'Wolverhampton Conference Guest 5', password: 'Il1O0-WWWW-mmmm-'.repeat(4) },
}

/** Every word that this leg brings to the board, besides the tour's content. */
export const ROOM_NAMES = [FIRST_NAMES, TEAMS, IN_OTHER_SCRIPTS, LONG_NAMES].flat()

/** The lobby, Everyone plays, a round with guests, the leaderboards and the draw. */
export async function room(trip) {
  const { content, remote } = trip
  const isWorst = content.name === 'worst'
  // The longest names go to the teams and to the first guests, who answer first and so lead.
  const teams = isWorst ? [...LONG_NAMES, ...TEAMS].slice(0, MAX_SEATS) : TEAMS.slice(0, 7)
  const names = isWorst ? [...LONG_NAMES, ...IN_OTHER_SCRIPTS, ...FIRST_NAMES] : FIRST_NAMES
  const phones = []
  const until = (isSo) =>
    expect.poll(() => remote.refresh().then(() => isSo(remote.view)), { intervals: [50] }).toBeTruthy()

  const guests = {
    wifi: WIFI[content.name],
    async join(count = names.length) {
      for (const name of names.slice(phones.length, count)) {
        const phone = await GuestSocket.open(remote.view.network.links.buzzer, phones.length)
        phone.send({ type: 'join-room', name, team: teams[(phones.length + 1) % teams.length] })
        phones.push(phone)
      }
      await until(({ board }) => board.room.guests === count)
    },
    async lockIn(from, to) {
      const text = remote.view.show.puzzle.tiles.map(({ character }) => character).join('')
      for (const phone of phones.slice(from, to)) phone.send({ type: 'guess', text })
      await until(({ board }) => board.room.lockedIn === to)
    },
  }

  await remote.send({ type: 'new-show', names: teams, preset: 'whole-room' })
  await remote.send({ type: 'set-options', options: { playAlong: true } })
  await remote.send({ type: 'set-network', reach: 'local', port: 0 })
  await until(({ network }) => network.links)
  try {
    for (const part of [lobby, everyonePlays, round, leaders]) await part(trip, guests)
  } finally {
    for (const phone of phones) phone.socket.terminate()
  }
  await remote.send({ type: 'set-options', options: { playAlong: false, wifi: null } })
}

async function lobby({ remote, stop }, guests) {
  await remote.send({ type: 'leaderboard', on: true })
  await stop('leaderboard-empty', onBoard)
  await remote.send({ type: 'join-code', on: true })
  await guests.join(5)
  await stop('lobby', onBoard)
  await remote.send({ type: 'set-options', options: { wifi: guests.wifi } })
  await guests.join()
  await stop('lobby-with-wifi', onBoard)
  await remote.send({ type: 'set-door', open: false })
  await stop('lobby-closed', onBoard)
  await remote.send({ type: 'set-door', open: true })
  await remote.send({ type: 'join-code', on: false })
}

async function everyonePlays({ remote, stop, moment, beats }, guests) {
  await remote.jumpTo('Everyone plays')
  await remote.step('show-puzzle')
  await remote.step('start-tiles')
  for (let count = 0; remote.view.board.clock.name === 'tile'; count++) {
    if (count < 4) await guests.lockIn(count * 3, count * 3 + 3)
    await beats(1)
  }
  await stop('everyone-last-call', onBoard)
  await beats(10)
  await moment('everyone-time-up')
  await remote.step('reveal-puzzle')
  await stop('everyone-result', onBoard)
}

async function round({ app, remote, stop }, guests) {
  await remote.jumpTo('Round 1')
  await remote.step('show-puzzle')
  await remote.landOn(900)
  await guests.lockIn(0, 1)
  await stop('round-with-guests', onBoard)
  await remote.hit()
  await remote.answer('right')
  await stop('round-won-with-guests', onBoard)
  await letPass(app)
  await stop('round-result', onBoard)
}

async function leaders({ app, remote, stop, beats }) {
  await remote.jumpTo('Break')
  await remote.step('start-countdown', { seconds: 300 })
  await stop('break-with-guests', onBoard)
  await letPass(app)
  await expect(app.board.locator('.leaderboard')).toBeAttached()
  await stop('break-leaderboard', onBoard)

  await remote.send({ type: 'draw-guest' })
  await stop('draw', onBoard)
  await beats(1)
  await stop('draw-stopped', onBoard, 1)
  await stop('draw-winner', onBoard)
  await remote.send({ type: 'leaderboard', on: false })
}
