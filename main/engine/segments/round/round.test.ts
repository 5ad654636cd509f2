import { expect, test } from 'vitest'
import { Game } from '../../testing/game'
import { ALL, table } from '../../testing/table'

const NO_CONSONANTS = 'round-1, BLHNV by hand, $500, R, $500, T'

table('a consonant', ALL, [
  ['needs a spin', 'round-1, T', { refused: 'spin-first' }],
  [
    'pays the wedge for each time it appears',
    'round-1, wedge 3, T',
    { round: [3600, 0, 0], board: '__TT__ __T_ T___ _____' },
  ],
  ['keeps the turn when it hits', 'round-1, $600, T, $900, B', { round: [3300, 0, 0], turn: 'Ann', totals: [0, 0, 0] }],
  ['needs a spin of its own', 'round-1, $600, T, B', { refused: 'spin-first' }],
  [
    'passes the turn when it misses, and costs nothing',
    'round-1, $600, T, $900, Z',
    { round: [2400, 0, 0], turn: 'Bo' },
  ],
  ['is owed before another spin', 'round-1, $600, spin', { refused: 'not-now' }],
  ['includes Y', 'round-1, $600, Y', { round: [1200, 0, 0] }, { answer: 'PYGMY GOAT' }],
  ['may be typed in lower case', 'round-1, $600, t', { round: [2400, 0, 0] }],
  ['must be in the alphabet', 'round-1, $600, Ж', { refused: 'not-a-letter' }],
])

table('a vowel', ALL, [
  [
    'costs $250 however often it appears',
    'round-1, $600, B, E',
    { round: [350, 0, 0], turn: 'Ann', board: 'BE__E_ ___E ____ _E_E_' },
  ],
  ['costs $250 and the turn when it misses', 'round-1, $600, B, U', { round: [350, 0, 0], turn: 'Bo' }],
  ['can be bought with exactly $250', 'round-1, $250, B, E', { round: [0, 0, 0] }],
  ['cannot be bought with $249', 'round-1, $249, B, E', { refused: 'cannot-afford-vowel' }],
  ['cannot be bought from the total', 'Ann has $5,000, round-1, E', { refused: 'cannot-afford-vowel' }],
  ['can follow another', 'round-1, $600, B, E, A', { round: [100, 0, 0], turn: 'Ann' }],
  ['can open a turn', 'round-1, Bo has $300 this round, pass-turn, A', { round: [0, 50, 0], turn: 'Bo' }],
  ['turns its accented forms', 'round-1, $600, C, E', { board: 'C__É C_È_E' }, { answer: 'Café crème' }],
])

table('a vowel', ['classic'], [['uses up a spin', 'round-1, $600, B, $900, E, T', { refused: 'spin-first' }]])

table('a solve', ALL, [
  [
    'that is right ends the round',
    'round-1, $600, T, solve right',
    { phase: 'settled', board: 'BETTER LATE THAN NEVER', round: [0, 0, 0] },
  ],
  [
    'that is wrong passes the turn, and costs nothing',
    'round-1, $600, T, solve wrong',
    { turn: 'Bo', round: [2400, 0, 0], board: '__TT__ __T_ T___ _____' },
  ],
  ['can be withdrawn', 'round-1, solve, never-mind', { turn: 'Ann', phase: 'choosing' }],
  ['is judged once', 'round-1, solve right, right', { refused: 'not-now' }],
  [
    'is still needed once every letter is up',
    `${NO_CONSONANTS}, E, A`,
    { phase: 'choosing', totals: [0, 0, 0], notice: 'Every letter is up' },
  ],
])

table(
  'settling',
  ['tv', 'simple'],
  [
    [
      "the others' round money is lost",
      'round-1, $900, T, pass-turn, $600, N, solve right',
      { totals: [0, 1200, 0], round: [0, 0, 0] },
    ],
    [
      'totals carry on',
      'round-1, $900, T, solve right, round-2, turn to Ann, $600, N, solve right',
      { totals: [4800, 0, 0] },
    ],
  ],
)

table(
  'second and third place',
  ['classic'],
  [
    [
      'go by round money',
      'round-1, Bo has $100 this round, Cy has $200 this round, solve right',
      { totals: [0, 1000, 2000] },
    ],
    ['not by total', 'Bo has $9,000, round-1, Cy has $200 this round, solve right', { totals: [0, 10000, 2000] }],
    ['a tie goes by turn order after the solver', 'round-1, pass-turn, solve right', { totals: [1000, 0, 2000] }],
    ['two contestants have no third', 'round-1, solve right', { totals: [0, 2000] }, { players: 2 }],
    [
      'of eight, five get nothing',
      'round-1, Cy has $50 this round, turn to Hal, solve right',
      { totals: [1000, 0, 2000, 0, 0, 0, 0, 0] },
      { players: 8 },
    ],
  ],
)

table('the turn', ALL, [
  ['goes round', 'round-1, pass-turn, pass-turn, pass-turn', { turn: 'Ann' }],
  ['goes back and forth between two', 'round-1, $600, Z, $600, Q', { turn: 'Ann' }, { players: 2 }],
  ['goes from the eighth to the first', 'round-1, turn to Hal, $600, Z', { turn: 'Ann' }, { players: 8 }],
  ['is lost on Lose a Turn, and nothing else is', 'round-1, $600, T, Lose a Turn', { turn: 'Bo', round: [2400, 0, 0] }],
])

table('the host can always pass a turn', ALL, [
  ['after a spin', 'round-1, $600, pass-turn', { turn: 'Bo', phase: 'choosing', wedge: null }],
  ['during a spin', 'round-1, spin, pass-turn', { turn: 'Bo', phase: 'choosing', clock: null }],
  ['with the judge open', 'round-1, solve, pass-turn', { turn: 'Bo', phase: 'choosing' }],
  ['when only a solve is left', `${NO_CONSONANTS}, E, A, pass-turn`, { turn: 'Bo' }],
  ['before the Final Spin', 'round-4, pass-turn', { turn: 'Bo', phase: 'final-wheel' }],
  ['during the Final Spin, which is not theirs to lose', 'round-4, spin, pass-turn', { turn: 'Bo', phase: 'spinning' }],
  ['but only in a round', 'toss-up-1, pass-turn', { refused: 'no-round' }],
])

table('the board', ALL, [
  [
    'shows punctuation, & and digits from the start',
    'round-1',
    { board: "____'_ 2 & _-_!" },
    { answer: "THAT'S 2 & A-B!" },
  ],
  ['knows the tried letters', 'round-1, $600, T, E, O, $600, Z', { called: 'EOTZ' }],
  [
    'says when no vowels remain',
    'round-1, $600, T, E, A',
    { notice: 'No vowels remain', line: "Ann buys a vowel for $250. 2 A's. No vowels remain." },
  ],
  ['says so once', 'round-1, $600, T, E, A, $600, B', { line: '1 B × $600 = $600.' }],
  ['which stops buying', 'round-1, $600, T, E, A, O', { refused: 'no-vowels' }],
  [
    'says when only vowels remain',
    NO_CONSONANTS,
    { notice: 'Only vowels remain', line: "4 T's × $500 = $2,000. Only vowels remain." },
  ],
  ['says that once too', `${NO_CONSONANTS}, E`, { line: "Ann buys a vowel for $250. 5 E's." }],
  ['which stops spinning', `${NO_CONSONANTS}, spin`, { refused: 'no-consonants' }],
  ['even on a physical wheel', `${NO_CONSONANTS}, wedge 1`, { refused: 'no-consonants' }],
  ['says from the start that a puzzle has no vowels', 'round-1', { notice: 'No vowels remain' }, { answer: 'RHYTHM' }],
])

test('a spin reaches every third of every wedge, and lands on the wedge where it stops', () => {
  const game = new Game('simple').play('round-1')
  const { wheel } = game.facts
  const start = game.show
  const stops = new Set()
  for (let spins = 0; spins < 600; spins++) {
    game.show = start
    const { position, third } = game.play('spin').show.wheelStop
    const { face } = game.play('wait 10s').events.find(({ type }) => type === 'wheel-landed')
    expect({ bankrupt: 'Bankrupt', 'lose-turn': 'Lose a Turn' }[face.kind] ?? `$${face.value}`).toBe(
      wheel[position].replace(',', ''),
    )
    stops.add(`${position}/${third}`)
  }
  expect(stops.size).toBe(72)
})

test('a physical wheel has no 25th wedge', () => {
  expect(new Game('classic').play('round-1, wedge 25').refused).toBe('no-such-choice')
})
