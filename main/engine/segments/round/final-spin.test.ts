import { ALL, table, WITH_TOKENS } from '../../testing/table'

table('the Final Spin', ALL, [
  ['opens round 4', 'round-4', { phase: 'final-wheel' }],
  ['comes before any letter', 'round-4, T', { refused: 'not-now' }],
  [
    'is spun again on Bankrupt',
    'round-4, Ann has $700 this round, Bankrupt',
    { phase: 'final-wheel', round: [700, 0, 0], turn: 'Ann' },
  ],
  ['and on Lose a Turn', 'round-4, Lose a Turn', { phase: 'final-wheel', turn: 'Ann' }],
  ['is spun once', 'round-4, $600, spin', { refused: 'not-now' }],
  [
    'gives vowels free, and pays nothing for them',
    'round-4, $600, E',
    { round: [0, 0, 0], phase: 'final-solve', board: '_E__E_ ___E ____ _E_E_' },
  ],
  ['allows one letter a turn', 'round-4, $600, T, N', { refused: 'not-now' }],
  ['wants the letter before the solve', 'round-4, $600, solve', { refused: 'not-now' }],
  ['moves on after a pass', 'round-4, $600, T, pass-turn', { turn: 'Bo', phase: 'final-letter', clock: null }],
  [
    'is only the solve attempt once no tile is hidden',
    'round-4, $600, BERLAHNV by hand, T, pass-turn',
    { turn: 'Bo', phase: 'final-solve' },
  ],
  ['at once, if the host turns the last', 'round-4, $600, BETRLAHNV by hand', { turn: 'Ann', phase: 'final-solve' }],
  [
    'can be called in any running round, whose money and turn stand',
    'round-1, $600, T, pass-turn, $900, call-final-spin',
    { phase: 'final-wheel', round: [2400, 0, 0], turn: 'Bo', called: 'T' },
  ],
  ['but not twice', 'round-1, call-final-spin, call-final-spin', { refused: 'already-final-spin' }],
  ['or outside a round', 'toss-up-1, call-final-spin', { refused: 'no-round' }],
  ['and the next round is an ordinary one', 'round-1, call-final-spin, round-2', { phase: 'choosing' }],
])

table('the Final Spin', WITH_TOKENS, [
  ['is spun again on Free Play', 'round-4, Free Play', { phase: 'final-wheel' }],
  [
    'and on a token or a Mystery',
    'round-2, call-final-spin, Gift, Mystery, Million',
    { phase: 'final-wheel', tokens: ['', '', ''] },
  ],
])

table(
  'the Final Spin',
  ['classic'],
  [
    ['pays everyone the same value', 'round-4, wedge 1, B, pass-turn, N', { round: [5000, 10000, 0] }],
    [
      'has no penalty for a wrong solve',
      'round-4, $600, T, solve wrong',
      { round: [2400, 0, 0], turn: 'Bo', phase: 'final-letter' },
    ],
    [
      'settles as any round does',
      'round-1, Gift, B, call-final-spin, $600, T, pass-turn, N, solve right',
      { totals: [3000, 1200, 1000] },
    ],
  ],
)

table(
  'the Final Spin',
  ['tv'],
  [
    ['banks at least $1,000', 'round-4, $600, E, solve right', { totals: [1000, 0, 0] }],
    [
      'only sounds when the three seconds are up',
      'round-4, $600, T, wait 3s',
      { phase: 'final-solve', turn: 'Ann', cues: ['time-up'] },
    ],
    ['so an answer given in time can still win', 'round-4, $600, T, wait 3s, solve right', { totals: [6400, 0, 0] }],
    ['stops its clock for the judge', 'round-4, $600, T, wait 1s, solve', { clock: '2s stopped' }],
    [
      'ends a ride on the Express at no cost',
      'round-3, Express, B, accept, call-final-spin, $600, Z',
      { round: [1000, 0, 0], turn: 'Bo' },
    ],
  ],
)
