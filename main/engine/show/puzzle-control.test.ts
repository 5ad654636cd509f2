import { expect, test } from 'vitest'
import { PUZZLES } from '../testing/built-in'
import { Game } from '../testing/game'
import { ALL, table, WITH_TOKENS } from '../testing/table'

const NONE = ['', '', '']
const HIDDEN = '______ ____ ____ _____'

for (const way of ['reveal-puzzle', 'skip', 'jump break-3', 'end-show', 'swap-puzzle']) {
  table(`${way} in an unsolved round`, ALL, [
    [
      'voids round money and pays nobody',
      `Cy has $700, round-1, $600, T, pass-turn, $900, B, ${way}`,
      { round: [0, 0, 0], totals: [0, 0, 700] },
    ],
    [
      'does so during a spin',
      `round-1, $600, T, spin, ${way}`,
      way === 'swap-puzzle' ? { refused: 'not-now' } : { round: [0, 0, 0], clock: null },
    ],
  ])
  table(`${way} in an unsolved round`, WITH_TOKENS, [
    [
      "puts this round's tokens back on the wheel",
      `round-2, Gift, T, ½ Car, N, pass-turn, Wild, B, ${way}`,
      { tokens: NONE, offWheel: [], totals: [0, 0, 0] },
    ],
    ['those lost to a Bankrupt too', `round-2, Gift, T, Bankrupt, ${way}`, { offWheel: [] }],
    [
      'leaves kept tokens alone',
      `round-1, Wild, T, solve right, round-2, Gift, T, ${way}`,
      { tokens: ['kept wild', '', ''], offWheel: ['wild'] },
    ],
    [
      'one given just before the round too',
      `jump round-1, give Ann wild, show-puzzle, ${way}`,
      { tokens: ['kept wild', '', ''], offWheel: ['wild'] },
    ],
    [
      'puts a ½ Car back though its like was kept before',
      `round-2, ½ Car, T, solve right, round-3, ½ Car, T, ${way}`,
      { tokens: ['kept half-car', '', ''], offWheel: [] },
    ],
    ['makes no car of two halves', `round-2, ½ Car, T, ½ Car, N, ${way}`, { tokens: NONE, totals: [0, 0, 0] }],
  ])
}

table('a reveal', ALL, [
  [
    'shows the answer and stays on it',
    'round-1, reveal-puzzle',
    { board: 'BETTER LATE THAN NEVER', segment: 'round-1', scene: { outcome: 'unsolved' } },
  ],
  [
    'ends a toss-up with no winner',
    'toss-up-1, Bo buzzes, reveal-puzzle',
    { phase: 'settled', totals: [0, 0, 0], clock: null },
  ],
  ['needs the puzzle on the board', 'jump round-1, reveal-puzzle', { refused: 'no-puzzle' }],
  ['and unsolved', 'round-1, solve right, reveal-puzzle', { refused: 'no-puzzle' }],
])

table('a swap', ALL, [
  ['loads the new puzzle in private', 'round-1, swap-puzzle', { phase: 'loaded', board: null }],
  [
    'starts the round again with the same starter',
    'round-1, round-2, $600, T, $600, Z, swap-puzzle, show-puzzle',
    { turn: 'Bo', board: HIDDEN, called: '' },
  ],
  [
    'or the next seat if they have left',
    'round-1, round-2, pass-turn, pass-turn, remove Bo, swap-puzzle',
    { turn: 'Cy' },
  ],
  ['undoes an early Final Spin', 'round-1, call-final-spin, $600, swap-puzzle, show-puzzle', { phase: 'choosing' }],
  ['spins the Final Spin of round 4 again', 'round-4, $600, swap-puzzle, show-puzzle', { phase: 'final-wheel' }],
  [
    'lets everyone back into a toss-up',
    'toss-up-2, Bo answers wrong, swap-puzzle, show-puzzle, start-tiles, Bo answers right',
    { totals: [0, 2000, 0] },
  ],
  [
    'keeps a tie-break among the tied',
    'Ann has $5, Cy has $5, jump bonus, swap-puzzle',
    { scene: { detail: 'Ann and Cy are level' } },
  ],
  [
    'keeps the bonus envelope',
    'Bo has $5, jump bonus, envelope $45,000, on to the picks, B, swap-puzzle, show-puzzle, reveal-puzzle, open-envelope',
    { scene: { prize: { value: 45000 } } },
  ],
  ['comes too late after a solve', 'round-1, solve right, swap-puzzle', { refused: 'no-puzzle' }],
])

table('a swap', WITH_TOKENS, [
  [
    'covers the Mystery again',
    'round-2, lucky Mystery, B, accept, swap-puzzle, show-puzzle, wedge 5',
    { wedge: 'Mystery' },
  ],
  [
    'gives back a kept Wild that was played',
    'give Ann wild, round-1, $600, T, play-wild, Z, swap-puzzle',
    { tokens: ['kept wild', '', ''], offWheel: ['wild'] },
  ],
  [
    'without also putting it on the wheel',
    'jump round-1, give Ann wild, show-puzzle, $600, T, play-wild, Z, swap-puzzle',
    { tokens: ['kept wild', '', ''], offWheel: ['wild'] },
  ],
  [
    'in the bonus round too',
    'give Bo wild, Bo has $5, jump bonus, on to the picks, swap-puzzle',
    { tokens: ['', 'kept wild', ''] },
  ],
  ['but not one that the host took', "give Ann wild, round-1, take Ann's wild, swap-puzzle", { tokens: NONE }],
])

table(
  'a swap',
  ['tv'],
  [
    [
      'gives back kept tokens that a Bankrupt took, once',
      'give Ann million, round-1, Bankrupt, swap-puzzle, swap-puzzle',
      { tokens: ['kept million', '', ''] },
    ],
  ],
)

table(
  'a jump to a segment already played',
  ['tv', 'simple'],
  [
    [
      'plays it afresh, and totals stand',
      'round-1, $600, T, solve right, go-on, round-1',
      { totals: [2400, 0, 0], round: [0, 0, 0], board: HIDDEN, turn: 'Ann' },
    ],
    ['pays a toss-up again', 'toss-up-1, Bo answers right, toss-up-1, Bo answers right', { totals: [0, 2000, 0] }],
    ['works from the finale', 'round-1, solve right, end-show, round-2', { totals: [1000, 0, 0], turn: 'Bo' }],
  ],
)

test.each(['swap-puzzle', 'solve right, jump round-1'])('"%s" brings a new puzzle', (script) => {
  const game = new Game('classic', { puzzles: PUZZLES }).play('round-1')
  const { answer } = game.show.play.puzzle
  expect(game.play(script).show.play.puzzle.answer).not.toBe(answer)
})

table('a tile turned by hand', ALL, [
  [
    'pays nothing and calls no letter',
    'round-1, B by hand',
    { board: 'B_____ ____ ____ _____', round: [0, 0, 0], called: '', turn: 'Ann' },
  ],
  ['counts towards what remains', 'round-1, AE by hand', { notice: 'No vowels remain' }],
  [
    'frees a contestant who owes a consonant when none is left',
    'round-1, $600, BTRLHNV by hand, solve',
    { phase: 'judging' },
  ],
])

test('a tile turned by hand is not paid for when its letter is called', () => {
  const game = new Game('classic').play('round-1').send({ type: 'turn-tile', index: 17 })
  expect(game.facts.board).toBe('__T___ ____ ____ _____')
  expect(game.play('$600, T').facts.round).toEqual([1800, 0, 0])
  expect(game.send({ type: 'turn-tile', index: 17 }).refused).toBe('tile-is-up')
})
