import { expect, test } from 'vitest'
import { Game } from '../testing/game'
import { ALL, table } from '../testing/table'

const OPENING = ['title', '$1,000', 'interviews', '$2,000', 'round', 'break', 'round', 'break', 'round', 'break']
const CLOSING = ['Final Spin', 'break', 'bonus', 'finale']

test.each([
  ['classic', [...OPENING, '$3,000', ...CLOSING]],
  ['simple', [...OPENING, '$3,000', ...CLOSING]],
  ['tv', [...OPENING, '$2,000', '$2,000', '$2,000', ...CLOSING]],
])('the %s rundown', (preset, expected) => {
  const { show, facts } = new Game(preset)
  expect(show.setup.rundown.map(({ kind }, at) => facts.desk.rundown[at].detail || kind)).toEqual(expected)
})

test('a whole Classic show, from the title card to the finale', () => {
  const tossUp = (name) => `go-on, show-puzzle, start-tiles, wait 2s, ${name} answers right`
  const game = new Game('classic')
  const totalsAfter = (script) => game.play(script).facts.totals

  expect(totalsAfter(tossUp('Bo'))).toEqual([0, 1000, 0])
  expect(totalsAfter(`go-on, go-on, go-on, ${tossUp('Ann')}`)).toEqual([2000, 1000, 0])
  expect(totalsAfter('go-on, show-puzzle, $600, T, E, solve right')).toEqual([3000, 3150, 2000])
  expect(totalsAfter('go-on, go-on, show-puzzle, Gift, N, solve right')).toEqual([5000, 4150, 4000])
  expect(totalsAfter('go-on, go-on, show-puzzle, Bankrupt, $900, R, solve right')).toEqual([6000, 5950, 6000])
  expect(totalsAfter(`go-on, ${tossUp('Cy')}`)).toEqual([6000, 5950, 9000])
  expect(totalsAfter('go-on, show-puzzle, $500, T, solve right')).toEqual([8000, 6950, 11000])
  game.play('go-on, go-on, envelope $40,000, spin, wait 10s, show-puzzle, give-letters, B, H, V, A, turn-picks')
  expect(totalsAfter('start-clock, solve right, open-envelope, go-on')).toEqual([8000, 6950, 51000])
  expect(game.play('go-on, go-on, go-on').facts).toMatchObject({
    refused: null,
    phase: 'finale',
    status: ['waiting', 'waiting', 'winner'],
  })
})

const CY_STARTS = 'toss-up-1, Cy answers right, toss-up-2, Cy answers right, round-1'

table('who starts', ALL, [
  ['round 2: the seat after the starter of round 1', `${CY_STARTS}, round-2`, { turn: 'Ann' }],
  ['round 3: the seat after that', `${CY_STARTS}, round-2, round-3`, { turn: 'Bo' }],
  ['whoever solved the round before', `${CY_STARTS}, pass-turn, solve right, round-2`, { turn: 'Ann' }],
  [
    'round 1 after toss-ups with no winner: the first seat',
    'toss-up-1, wait 60s, toss-up-2, wait 60s, go-on',
    { turn: 'Ann' },
  ],
  [
    'round 4 after toss-ups with no winner: the next seat in order',
    `${CY_STARTS}, round-2, round-3, round-4`,
    { turn: 'Cy' },
  ],
  ['two contestants alternate', 'round-1, round-2, round-3', { turn: 'Ann' }, { players: 2 }],
  [
    'eight go round',
    'toss-up-1, Hal answers right, toss-up-2, Hal answers right, round-1, round-2, round-3',
    { turn: 'Bo' },
    { players: 8 },
  ],
  [
    'the next seat, where the winner has left',
    'toss-up-1, Cy answers right, toss-up-2, Cy answers right, remove Cy, go-on',
    { turn: 'Ann' },
  ],
  ['the seat after a starter who has left', 'round-1, round-2, jump break-2, remove Bo, round-3', { turn: 'Cy' }],
])

table(
  'who starts',
  ['classic', 'simple'],
  [["round 4: the last toss-up's winner", 'toss-up-3, Cy answers right, go-on', { turn: 'Cy' }]],
)

test("no rule depends on a round's number", () => {
  const rundown = [
    { id: 'title', kind: 'title', name: 'Title' },
    { id: 'toss-up-9', kind: 'toss-up', name: 'Opener', value: 750 },
    { id: 'round-7', kind: 'round', name: 'Only round', wheel: 'round-3', startedBy: 'last-toss-up', finalSpin: false },
    { id: 'finale', kind: 'finale', name: 'Finale' },
  ]
  const game = new Game('tv', { rundown })
  game.play(
    'go-on, show-puzzle, start-tiles, Bo answers right, go-on, show-puzzle, Express, T, accept, solve right, go-on',
  )
  expect(game.facts).toMatchObject({ phase: 'finale', totals: [0, 4750, 0] })
})

table('between puzzles', ALL, [
  ['a show opens on its title card', '', { phase: 'title', totals: [0, 0, 0], tokens: ['', '', ''] }],
  ['the interviews meet each contestant', 'jump interviews, go-on, go-on', { phase: 'interviews', turn: 'Cy' }],
  ['and then end', 'jump interviews, go-on, go-on, go-on', { segment: 'toss-up-2' }],
  ['a puzzle is loaded in private', 'jump round-1', { phase: 'loaded', board: null, scene: { kind: 'card' } }],
  ['nobody plays it until it is shown', 'jump round-1, spin', { refused: 'not-now' }],
  ['an unsolved round is not gone on from', 'round-1, go-on', { refused: 'not-now' }],
  ["a break's countdown only sounds", 'jump break-1, countdown 120s, wait 120s', { phase: 'break', cues: ['time-up'] }],
  ['and ends with the break', 'jump break-1, countdown 120s, go-on', { clock: null }],
  ['there is no countdown elsewhere', 'round-1, countdown 120s', { refused: 'not-now' }],
  ['nothing follows the finale', 'end-show, go-on', { refused: 'not-now' }],
  ['it cannot be skipped', 'end-show, skip', { refused: 'not-now' }],
])

test('there is no jump past the finale', () => {
  expect(new Game('classic').send({ type: 'jump', segment: 15 }).refused).toBe('no-such-choice')
})
