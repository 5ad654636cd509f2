import { DEFAULT_LOOK } from '@shared/look'
import { expect, test } from 'vitest'
import { dataFolderAt } from '../app/testing/test-app'
import { chanceFor } from '../engine/core/chance'
import { english } from '../engine/testing/built-in'
import { playRandomShow } from '../engine/testing/played-show'
import { randomRoomSetup } from '../engine/testing/random-show'
import { twinOf } from '../engine/testing/twins'
import { sceneOf } from '../engine/views/scene'
import { turnOf } from '../network/phone-turn'
import { playersOf } from '../network/players'
import { GuestRecord } from '../show/guest-record'
import { GuestList } from './guest-list'
import { commonPhoneView, phoneGuestsOf } from './guest-views'
import { Room } from './room'
import { roomViewOf, withRoom } from './room-views'

// As in the engine's test of secrecy, each state gets a twin with other letters behind its hidden tiles. The same
// guess is right in one and wrong in the other, and nobody may be able to tell which.

const STATES = [1, 2, 3, 4].flatMap((seed) => playRandomShow(randomRoomSetup(seed)).map(({ after }) => after))
const OPTIONS = { playAlong: true, phonePlays: true }

function sentIn(show, text, list) {
  const record = new GuestRecord()
  const live = { show, history: { room: record }, isHidden: false, noteGuests: (entry) => record.record(entry, show) }
  const deps = { live: () => live, options: () => OPTIONS, translator: () => english, address: () => null }
  const room = new Room({ ...deps, list, seating: () => new Map() })
  const reply = room.requests.answer('ann', { type: 'guess', text })
  room.follow()
  const board = withRoom(
    { look: DEFAULT_LOOK, scene: sceneOf(show, english), podiums: [], line: '', clock: null },
    room,
  )
  const app = { live: deps.live, settings: { current: { options: OPTIONS } } }
  const turns = playersOf(show).map((player) => turnOf({ state: 'seated', player }, app))
  const own = phoneGuestsOf(room, board)('ann')
  return {
    reply,
    own,
    others: [commonPhoneView(room, board), phoneGuestsOf(room, board)('bo'), turns, board, roomViewOf(room)],
  }
}

test('nothing sent to a phone depends on a hidden letter, and a guess goes to no other screen', () => {
  const list = new GuestList(dataFolderAt())
  for (const id of ['ann', 'bo']) list.put({ id, name: id, team: null, seenAt: Date.now() })
  const chance = chanceFor('phones')
  const taken = new Set()
  for (const show of STATES.filter(({ play }) => play)) {
    const text = show.play.puzzle.answer.toLowerCase()
    const twin = twinOf(show, [], chance)
    const sent = sentIn(show, text, list)
    expect(JSON.stringify(sentIn(twin, text, list))).toBe(JSON.stringify(sent))
    expect(JSON.stringify(sent.others)).not.toContain(JSON.stringify(text))
    if (sent.own.guess && twin.play.puzzle.answer !== show.play.puzzle.answer) taken.add(show.play.kind)
  }
  expect([...taken].sort()).toEqual(['bonus', 'everyone', 'round', 'toss-up'])
  list.close()
})
