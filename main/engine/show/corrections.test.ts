import { expect, test } from 'vitest'
import { Game } from '../testing/game'
import { ALL, table, WITH_TOKENS } from '../testing/table'

const NONE = ['', '', '']

table('correcting a contestant', ALL, [
  ['their total', 'Bo has $1,234', { totals: [0, 1234, 0] }],
  ['downwards too', 'Bo has $1,234, Bo has $0', { totals: [0, 0, 0] }],
  ['their round money', 'round-1, $600, T, Ann has $100 this round', { round: [100, 0, 0], totals: [0, 0, 0] }],
  ['which exists only in a round', 'toss-up-1, Ann has $100 this round', { refused: 'no-round' }],
  ['their name', 'rename Bo Bob', { names: ['Ann', 'Bob', 'Cy'] }],
  ['or just its case', 'rename Bo BO', { names: ['Ann', 'BO', 'Cy'] }],
  ["but not to another's", 'rename Bo ann', { refused: 'name-taken' }],
  ['and not to no effect', 'Bo has $0', { refused: 'nothing-changed' }],
])

table('correcting the turn', ALL, [
  ['gives it to anyone', 'round-1, turn to Cy', { turn: 'Cy', phase: 'choosing' }],
  ['with a spin already made', 'round-1, $600, turn to Cy, T', { round: [0, 0, 2400] }],
  ['changes the starter before the puzzle is shown', 'jump round-1, turn to Bo, show-puzzle, round-2', { turn: 'Cy' }],
  ['but not afterwards', 'round-1, turn to Cy, round-2', { turn: 'Bo' }],
  ['needs a change', 'round-1, turn to Ann', { refused: 'already-their-turn' }],
  ['and a round', 'toss-up-1, turn to Bo', { refused: 'no-round' }],
])

table('a newcomer', ALL, [
  [
    'starts at $0',
    'Ann has $500, round-1, $600, T, add Di',
    { totals: [500, 0, 0, 0], round: [2400, 0, 0, 0], turn: 'Ann' },
  ],
  ['plays after the last seat', 'round-1, add Di, turn to Cy, pass-turn', { turn: 'Di' }],
  ['can buzz at once', 'toss-up-1, add Di, Di answers right', { totals: [0, 0, 0, 1000] }],
  [
    "takes a leaver's place but not their id",
    'remove Bo, add Di',
    {
      desk: {
        seats: [
          { id: 0, place: 0 },
          { id: 2, place: 2 },
          { id: 3, place: 1 },
        ],
      },
    },
  ],
  ["even the last leaver's", 'remove Cy, add Di', { desk: { seats: [{ id: 0 }, { id: 1 }, { id: 3 }] } }],
  ['needs a name of their own', 'add BO', { refused: 'name-taken' }],
  ['can be the twelfth', 'add Zed', { desk: { canAddSeat: false } }, { names: [...'ABCDEFGHIJK'] }],
  ['but not the thirteenth', 'add Zed', { refused: 'too-many-seats' }, { names: [...'ABCDEFGHIJKL'] }],
])

table('a leaver', ALL, [
  [
    'passes their turn on, without their spin',
    'round-1, $600, remove Ann',
    { turn: 'Bo', phase: 'choosing', names: ['Bo', 'Cy'] },
  ],
  ['from the last seat to the first', 'round-1, turn to Cy, remove Cy', { turn: 'Ann' }],
  ['while the wheel spins', 'round-1, spin, remove Ann', { turn: 'Bo', phase: 'choosing', clock: null }],
  ['with the judge open', 'round-1, solve, remove Ann', { turn: 'Bo', phase: 'choosing' }],
  ['in a Final Spin', 'round-4, $600, T, remove Ann', { turn: 'Bo', phase: 'final-letter' }],
  ['before the puzzle is shown', 'jump round-1, remove Ann', { turn: 'Bo', phase: 'loaded' }],
  ["leaves another's turn alone", 'round-1, $600, remove Bo, Z', { turn: 'Cy' }],
  ['gives up a buzz', 'toss-up-1, Bo buzzes, remove Bo', { phase: 'toss-up-running', clock: '1s running' }],
  [
    'ends a toss-up if the rest are locked out',
    'toss-up-1, Ann answers wrong, Cy answers wrong, remove Bo',
    { phase: 'toss-up-unwon' },
  ],
  ['ends their interview', 'jump interviews, go-on, remove Bo', { turn: 'Cy' }],
  ['must leave two behind', 'remove Ann, remove Bo', { refused: 'too-few-seats' }],
])

test.each(['buzz', 'set-turn', 'remove-seat', 'correct-seat', 'give-token'])(
  '%s is refused for one who has left',
  (type) => {
    const game = new Game('classic').play(`${type === 'buzz' ? 'toss-up-1' : 'round-1'}, remove Cy, add Di, add Ed`)
    expect(game.send({ type, seatId: 2, total: 5, kind: 'wild' }).refused).toBe(
      type === 'buzz' ? 'locked-out' : 'no-such-choice',
    )
  },
)

table('giving a token', WITH_TOKENS, [
  [
    "in a round makes it one of this round's, and takes it off the wheel",
    'round-1, give Bo gift',
    { tokens: ['', 'gift', ''], totals: [0, 0, 0], offWheel: ['gift'] },
  ],
  [
    'outside one keeps it at once',
    'give Bo gift, give Cy prize',
    { tokens: ['', 'kept gift', 'kept prize'], totals: [0, 1000, 6200] },
  ],
  [
    'works when the wheel has none left',
    'give Bo wild, give Cy wild',
    { tokens: ['', 'kept wild', 'kept wild'], offWheel: ['wild'] },
  ],
  [
    'leaves none for a spin that has landed on it',
    'round-1, Gift, give Bo gift, T',
    { tokens: ['', 'gift', ''], round: [2000, 0, 0] },
  ],
  [
    'a car is won at once, and retires the halves',
    'round-2, give Bo car, reveal-puzzle, round-3',
    { totals: [0, 38000, 0], offWheel: ['half-car', 'half-car'] },
  ],
  [
    "two halves make a car at a round's end",
    'give Bo half-car, give Bo half-car, round-1, solve right',
    { tokens: ['', 'kept car', ''] },
  ],
])

table('taking a token', WITH_TOKENS, [
  [
    'leaves it off the wheel',
    "round-1, Gift, T, take Ann's gift",
    { tokens: NONE, offWheel: ['gift'], round: [2000, 0, 0] },
  ],
  ['or puts it back', "round-1, Gift, T, take Ann's gift back, wedge 7", { tokens: NONE, wedge: 'Gift' }],
  ["takes a kept one's value from the total", "Bo has $300, give Bo gift, take Bo's gift", { totals: [0, 300, 0] }],
  ['but never below zero', "give Bo prize, Bo has $300, take Bo's prize", { totals: [0, 0, 0] }],
  ['a car has no place on the wheel', "give Bo car, take Bo's car back", { refused: 'no-such-choice' }],
  [
    'the only car, so that the halves return',
    "give Bo car, take Bo's car, round-2",
    { offWheel: [], totals: [0, 0, 0] },
  ],
  [
    'one of two cars, so that they do not',
    "give Bo car, give Cy car, take Bo's car, round-2",
    { offWheel: ['half-car', 'half-car'] },
  ],
])

table('putting a token back on the wheel', WITH_TOKENS, [
  ['lets it be won again', 'round-1, Wild, T, Bankrupt, put back wild#0, Wild, B', { tokens: ['', 'wild', ''] }],
  ['needs it to be off', 'round-1, put back wild#0', { refused: 'no-such-choice' }],
])
