import { expect, test } from 'vitest'
import { ANSWER, Game } from '../../testing/game'
import { table } from '../../testing/table'

const RUNNING = 'jump everyone-1, show-puzzle, start-tiles'
const tilesUp = (count) => expect.stringMatching(new RegExp(`^[_ ]*([A-Z][_ ]*){${count}}$`))

// The answer has 19 letters, so five stay hidden.
table(
  'Everyone plays',
  ['whole-room'],
  [
    [
      'is announced with its value',
      'jump everyone-1',
      { scene: { kind: 'card', heading: 'Everyone plays', detail: '$2,000' } },
    ],
    ['turns no tile until it is started', 'jump everyone-1, show-puzzle', { board: tilesUp(0), clock: null }],
    ['turns a tile every two seconds', `${RUNNING}, wait 7.9s`, { board: tilesUp(3) }],
    ['gives ten seconds once a quarter are left', `${RUNNING}, wait 28s`, { board: tilesUp(14), clock: '10s running' }],
    [
      'leaves the answer to the host when time is up',
      `${RUNNING}, wait 60s`,
      { board: tilesUp(14), phase: 'everyone-time-up', actions: ['Space: Show the answer'] },
    ],
    ['counts tiles turned by hand', `${RUNNING}, BETLAH by hand`, { board: tilesUp(14), clock: '10s running' }],
    [
      'goes straight to the clock if enough are up',
      'jump everyone-1, show-puzzle, BETLAH by hand, start-tiles',
      { clock: '10s running' },
    ],
    ['has no buzzers', `${RUNNING}, Ann buzzes`, { refused: 'not-now' }],
    ['has no solve', `${RUNNING}, solve`, { refused: 'not-now' }],
    ['pays nothing with no guests', `${RUNNING}, reveal-puzzle`, { board: ANSWER, totals: [0, 0, 0], clock: null }],
    ['goes on after the answer', `${RUNNING}, reveal-puzzle, go-on`, { segment: 'toss-up-1' }],
    ['can be swapped', `${RUNNING}, wait 4s, swap-puzzle`, { phase: 'loaded', segment: 'everyone-1', clock: null }],
  ],
)

test('a seat earns the value times its guests’ mean points over 1,000, so a small table can beat a large one', () => {
  const guest = (seatId, worth, text = ANSWER) => ({ seatId, guess: worth && { text, worth, order: worth } })
  const guests = [guest(0, 1000), guest(0, 900, 'WRONG'), guest(0, undefined), guest(1, 433), guest(null, 1000)]
  const game = new Game('whole-room')
  game.sources.guessers = () => guests.map((each, id) => ({ ...each, id: String(id) }))
  expect(game.play(`${RUNNING}, wait 60s, reveal-puzzle`).facts).toMatchObject({
    totals: [667, 866, 0],
    line: 'Here is the answer. Top score: $866 for Bo.',
  })
})

test('a pinned puzzle is played', () => {
  const { rundown } = new Game('whole-room').show.setup
  const pin = { category: 'Thing', answer: 'Paper lantern' }
  const game = new Game('whole-room', { rundown: rundown.with(1, { ...rundown[1], pin }) })
  expect(game.play(`${RUNNING}, reveal-puzzle`).facts.board).toBe('PAPER LANTERN')
})
