import { expect, test } from 'vitest'
import { setupOf } from '../testing/built-in'
import { Game } from '../testing/game'
import { table, WITH_TOKENS } from '../testing/table'

const NONE = ['', '', '']

table('Free Play', WITH_TOKENS, [
  ['pays $500 a consonant', 'round-1, Free Play, T', { round: [2000, 0, 0], turn: 'Ann' }],
  ['gives a vowel, even with no money', 'round-1, Free Play, E', { round: [0, 0, 0], board: '_E__E_ ___E ____ _E_E_' }],
  ['forgives a missed consonant', 'round-1, Free Play, Z', { turn: 'Ann', phase: 'choosing' }],
  ['forgives a missed vowel', 'round-1, $600, B, Free Play, U', { turn: 'Ann', round: [600, 0, 0] }],
  ['forgives a letter already called', 'round-1, $600, B, Free Play, B', { turn: 'Ann', round: [600, 0, 0] }],
  ['forgives a wrong solve', 'round-1, Free Play, solve wrong', { turn: 'Ann', phase: 'choosing' }],
  ['allows a right one', 'round-1, Free Play, solve right', { phase: 'settled' }],
  ['is good for one try', 'round-1, Free Play, Z, solve wrong', { turn: 'Bo' }],
  ['and one free vowel', 'round-1, Free Play, E, A', { refused: 'cannot-afford-vowel' }],
])

table('Mystery', WITH_TOKENS, [
  ['offers nothing on a miss', 'round-2, Mystery, Z', { turn: 'Bo', phase: 'choosing' }],
  ['pays $1,000 a letter if it is not flipped', 'round-2, Mystery, N, decline', { round: [2000, 0, 0], turn: 'Ann' }],
  ['and then stays on the wheel', 'round-2, Mystery, N, decline, Mystery, B', { phase: 'mystery-offer' }],
  [
    'gives that up for $10,000 in round money',
    'round-2, $600, B, lucky Mystery, N, accept',
    { round: [10600, 0, 0], totals: [0, 0, 0], turn: 'Ann' },
  ],
  ['or for a Bankrupt', 'round-2, Gift, B, unlucky Mystery, N, accept', { round: [0, 0, 0], tokens: NONE, turn: 'Bo' }],
  ['whose $10,000 a later Bankrupt takes', 'round-2, lucky Mystery, N, accept, Bankrupt', { round: [0, 0, 0] }],
  [
    'is plain $1,000 at 5 after a flip',
    'round-2, lucky Mystery, N, accept, wedge 5, B',
    { round: [11000, 0, 0], phase: 'choosing' },
  ],
  ['and at 17', 'round-2, unlucky Mystery, N, accept, wedge 17, B', { round: [0, 1000, 0], phase: 'choosing' }],
  ['must be answered first', 'round-2, Mystery, N, spin', { refused: 'not-now' }],
])

test('one of the Mystery pair hides each face, evenly', () => {
  const flip = (seed, wedge) =>
    new Game('classic', { seed }).play(`round-2, wedge ${wedge}, B, accept`).show.seats[0].roundMoney
  const pairs = Array.from({ length: 200 }, (_, seed) => [flip(seed, 5), flip(seed, 17)].join())
  expect(new Set(pairs)).toEqual(new Set(['10000,0', '0,10000']))
  expect(Math.abs(pairs.filter((pair) => pair === '10000,0').length - 100)).toBeLessThan(25)
})

for (const [wedge, kind, position] of [
  ['Wild', 'wild', 2],
  ['Gift', 'gift', 7],
  ['Million', 'million', 9],
  ['½ Car', 'half-car', 12],
  ['Prize', 'prize', 20],
]) {
  table(`the ${wedge} token`, WITH_TOKENS, [
    [
      'is taken by a hit, which pays $500 a letter',
      `round-2, wedge ${position}, N`,
      { tokens: [kind, '', ''], round: [1000, 0, 0], totals: [0, 0, 0] },
    ],
    ['stays after a miss', `round-2, wedge ${position}, Z`, { tokens: NONE, offWheel: [], turn: 'Bo' }],
    [
      'uncovers $500',
      `round-2, wedge ${position}, N, wedge ${position}, B`,
      { tokens: [kind, '', ''], round: [1500, 0, 0] },
    ],
    [
      'stays off the wheel after a Bankrupt',
      `round-2, wedge ${position}, N, Bankrupt, wedge ${position}`,
      { wedge: '$500' },
    ],
    [
      kind === 'half-car' ? 'returns next round' : 'is gone for the rest of the show',
      `round-2, wedge ${position}, N, solve right, round-2, wedge ${position}`,
      { wedge: kind === 'half-car' ? '½ Car' : '$500' },
    ],
  ])
}

table(
  'a token',
  ['classic'],
  [
    ['is not taken by a vowel', 'round-1, $600, B, Gift, E', { tokens: NONE, offWheel: [] }],
    ["taken in round 1 is off round 2's wheel", 'round-1, Wild, B, solve right, round-2, wedge 2', { wedge: '$500' }],
  ],
)

table(
  'a kept token',
  ['tv'],
  [
    ['adds $1,000 for a gift', 'round-1, Gift, T, solve right', { totals: [3000, 0, 0] }],
    ["adds a prize's value", 'round-1, Prize, T, solve right', { totals: [8200, 0, 0] }],
    ['on top of the least that a solver banks', 'round-1, Gift, B, solve right', { totals: [2000, 0, 0] }],
    ['adds it once', 'round-1, Gift, T, solve right, round-2, solve right', { totals: [3000, 1000, 0] }],
    [
      "outlasts another's solve",
      'round-1, Million, T, solve right, round-2, solve right',
      { tokens: ['kept million', '', ''] },
    ],
  ],
)

test.each([
  ['prizes', 'round-1, Prize, T'],
  ['cars', 'round-2, ½ Car, T, ½ Car, N, solve right'],
])('any of the listed %s can be won', (list, script) => {
  const stock = setupOf('classic', [], 0)[list]
  const won = Array.from(
    { length: 60 },
    (_, seed) => new Game('classic', { seed, [list]: stock }).play(script).show.seats[0].tokens[0],
  )
  expect(new Set(won.map(({ name, value }) => `${name} ${value}`))).toEqual(
    new Set(stock.map(({ name, value }) => `${name} ${value}`)),
  )
})

table('the Wild', WITH_TOKENS, [
  [
    "pays a later hit's wedge",
    'round-1, Wild, B, $900, L, play-wild, N',
    { round: [3200, 0, 0], tokens: NONE, turn: 'Ann' },
  ],
  [
    'does so in a later round',
    'round-1, Wild, B, solve right, round-2, turn to Ann, $900, L, play-wild, N',
    { round: [2700, 0, 0], tokens: NONE },
  ],
  ["pays a Mystery's $1,000", 'give Ann wild, round-2, Mystery, B, decline, play-wild, N', { round: [3000, 0, 0] }],
  [
    'pays $500 after another token, and takes none',
    'round-1, Wild, B, Gift, L, play-wild, N',
    { round: [2000, 0, 0], tokens: ['gift', '', ''] },
  ],
  ['passes the turn on a miss', 'round-1, Wild, B, play-wild, Z', { turn: 'Bo', tokens: NONE, round: [500, 0, 0] }],
  ['is played once', 'round-1, Wild, B, play-wild, N, play-wild', { refused: 'no-wild' }],
  ['stays off the wheel once played', 'round-1, Wild, B, play-wild, N', { offWheel: ['wild'] }],
  ['buys no vowel', 'round-1, Wild, B, play-wild, E', { refused: 'consonant-first' }],
  ['needs a hit first', 'give Ann wild, round-1, play-wild', { refused: 'wild-needs-hit' }],
  ['is not played between a spin and its letter', 'round-1, Wild, B, $900, play-wild', { refused: 'wild-needs-hit' }],
  ['or after a vowel', 'round-1, Wild, B, E, play-wild', { refused: 'wild-needs-hit' }],
  ["or on another's hit", 'give Bo wild, round-1, $900, B, pass-turn, play-wild', { refused: 'wild-needs-hit' }],
  ['needs a hidden consonant', 'round-1, TRLHNV by hand, Wild, B, play-wild', { refused: 'no-consonants' }],
  ['is not played in a Final Spin', 'give Ann wild, round-4, $600, T, play-wild', { refused: 'wild-needs-hit' }],
])

const TWO_ROUNDS = 'round-2, ½ Car, T, solve right, round-3, turn to Ann, ½ Car, T'

table('½ Car', WITH_TOKENS, [
  [
    'wins nothing before the round ends',
    'round-2, ½ Car, T, ½ Car, N',
    { tokens: ['half-car, half-car', '', ''], totals: [0, 0, 0] },
  ],
  [
    'wins a car with two halves from one round',
    'round-2, ½ Car, T, ½ Car, N, solve right',
    { tokens: ['kept car', '', ''] },
  ],
  ['or from two', `${TWO_ROUNDS}, solve right`, { tokens: ['kept car', '', ''] }],
  [
    'but not with a half each',
    'round-2, ½ Car, T, solve right, round-3, ½ Car, T, solve right',
    { tokens: ['kept half-car', 'kept half-car', ''] },
  ],
  ['leaves a third half over', `${TWO_ROUNDS}, ½ Car, N, solve right`, { tokens: ['kept half-car, kept car', '', ''] }],
  [
    'stops returning once a car is won',
    'round-2, ½ Car, T, ½ Car, N, solve right, round-3',
    { offWheel: ['half-car', 'half-car'] },
  ],
  ['even the half that nobody took', `${TWO_ROUNDS}, solve right, round-3, wedge 22`, { wedge: '$500' }],
])

table(
  '½ Car',
  ['classic'],
  [['wins a car for one who did not solve', `${TWO_ROUNDS}, pass-turn, solve right`, { totals: [42000, 2000, 2000] }]],
)

table(
  '½ Car',
  ['tv'],
  [
    ["adds the car's value to the total", `${TWO_ROUNDS}, solve right`, { totals: [42000, 0, 0] }],
    [
      'needs the solve for its second half',
      `${TWO_ROUNDS}, pass-turn, solve right`,
      { tokens: ['kept half-car', '', ''], totals: [2000, 1000, 0] },
    ],
    [
      'a car that is won outlasts a Bankrupt',
      `${TWO_ROUNDS}, solve right, round-1, Bankrupt`,
      { tokens: ['kept car', '', ''], totals: [42000, 0, 0] },
    ],
  ],
)

table('Million', WITH_TOKENS, [
  ['is Bankrupt on the left', 'round-1, $600, T, wedge 9 left', { round: [0, 0, 0], turn: 'Bo' }],
  ['and on the right', 'round-1, $600, T, wedge 9 right', { round: [0, 0, 0], turn: 'Bo' }],
  [
    'is $500 from edge to edge once taken',
    'round-1, Million, B, wedge 9 left, L, wedge 9 right, H',
    { round: [1500, 0, 0] },
  ],
  ['is the only wedge in thirds', 'round-1, wedge 7 left, B', { tokens: ['gift', '', ''] }],
])

table(
  'Million, switched off',
  ['simple'],
  [['is $500 from edge to edge', 'round-1, wedge 9 left, B', { round: [500, 0, 0] }]],
)

const ON_BOARD = 'round-3, Express, B, accept'

table(
  'the Express',
  ['tv'],
  [
    [
      'only passes the turn on a miss before boarding',
      'round-3, $600, T, Express, Z',
      { round: [2400, 0, 0], turn: 'Bo' },
    ],
    [
      'pays $1,000 a letter if the ride is declined',
      'round-3, Express, N, decline',
      { round: [2000, 0, 0], phase: 'choosing', turn: 'Ann' },
    ],
    ['pays $1,000 a consonant with no spin', `${ON_BOARD}, T, N`, { round: [7000, 0, 0], phase: 'express' }],
    ['sells vowels', `${ON_BOARD}, E, T`, { round: [4750, 0, 0], phase: 'express' }],
    ['has no spinning', `${ON_BOARD}, spin`, { refused: 'not-now' }],
    ['ends in a solve', `${ON_BOARD}, T, solve right`, { totals: [5000, 0, 0] }],
    ['is Bankrupt on a missed consonant', `${ON_BOARD}, Z`, { round: [0, 0, 0], turn: 'Bo', phase: 'choosing' }],
    ['on a missed vowel', `${ON_BOARD}, U`, { round: [0, 0, 0], turn: 'Bo' }],
    ['on a letter already called', `${ON_BOARD}, B`, { round: [0, 0, 0], turn: 'Bo' }],
    [
      'and on a wrong solve, tokens and all',
      `give Ann million, ${ON_BOARD}, solve wrong`,
      { round: [0, 0, 0], tokens: NONE, turn: 'Bo' },
    ],
    ['goes on after a withdrawn solve', `${ON_BOARD}, solve, never-mind`, { phase: 'express' }],
    ['takes no Wild', `give Ann wild, ${ON_BOARD}, T, play-wild`, { refused: 'wild-needs-hit' }],
    ['stays in play', `${ON_BOARD}, Z, Express, T`, { phase: 'express-offer', turn: 'Bo' }],
    [
      'costs nothing if the host passes the turn',
      `${ON_BOARD}, pass-turn`,
      { round: [1000, 0, 0], turn: 'Bo', phase: 'choosing' },
    ],
  ],
)
