import { expect, test } from 'vitest'
import { Game } from '../../testing/game'
import { ALL, table } from '../../testing/table'

const ALL_WRONG = 'toss-up-1, Ann answers wrong, Bo answers wrong, Cy answers wrong'
const tilesUp = (count) => expect.stringMatching(new RegExp(`^[_ ]*([A-Z][_ ]*){${count}}$`))

table('a toss-up', ALL, [
  ['turns no tile until it is started', 'jump toss-up-1, show-puzzle', { board: tilesUp(0), clock: null }],
  ['turns a tile a second', 'toss-up-1, wait 3.9s', { board: tilesUp(3) }],
  ['turns each tile once', 'toss-up-1, wait 19s', { board: 'BETTER LATE THAN NEVER', phase: 'toss-up-running' }],
  ['spends no second on punctuation', 'toss-up-1, wait 3s', { board: "I'M 1 A!" }, { answer: "I'M 1 A!" }],
  [
    'stops at the first buzz',
    'toss-up-1, wait 2.5s, Bo buzzes',
    { clock: '0.5s stopped', status: ['waiting', 'buzzed', 'waiting'] },
  ],
  [
    'has one first buzz',
    'toss-up-1, Bo buzzes, Cy buzzes',
    { refused: 'not-now', status: ['waiting', 'buzzed', 'waiting'] },
  ],
  [
    'adds its prize to the total',
    'toss-up-1, Bo answers right, toss-up-2, Bo answers right',
    { totals: [0, 3000, 0], round: [0, 0, 0], board: 'BETTER LATE THAN NEVER' },
  ],
  [
    'goes on after a wrong answer',
    'toss-up-1, wait 2.5s, Bo answers wrong, wait 0.5s',
    { board: tilesUp(3), status: ['waiting', 'locked-out', 'waiting'] },
  ],
  ['locks that contestant out', 'toss-up-1, Bo answers wrong, Bo buzzes', { refused: 'locked-out' }],
  ['of that toss-up only', 'toss-up-1, Bo answers wrong, toss-up-2, Bo answers right', { totals: [0, 2000, 0] }],
  [
    'can be won by the last one in',
    'toss-up-1, Ann answers wrong, Bo answers wrong, Cy answers right',
    { totals: [0, 0, 1000] },
  ],
  ['forgives a buzz that the host waves off', 'toss-up-1, Bo buzzes, never-mind, Bo buzzes', { phase: 'judging' }],
  ['has no winner when all are locked out', ALL_WRONG, { phase: 'toss-up-unwon', totals: [0, 0, 0], clock: null }],
  ['and then shows its answer only on cue', `${ALL_WRONG}, go-on`, { refused: 'not-now', board: tilesUp(0) }],
  [
    'is still open just under three seconds after the last tile',
    'toss-up-1, wait 21.999s, Cy answers right',
    { totals: [0, 0, 1000] },
  ],
  ['has no winner at three', 'toss-up-1, wait 22s, Cy buzzes', { refused: 'not-now', phase: 'toss-up-unwon' }],
  [
    'lets the host rule on an answer given in time',
    'toss-up-1, wait 22s, buzz for Cy, right',
    { totals: [0, 0, 1000] },
  ],
  [
    'which, if wrong, does not reopen it',
    'toss-up-1, wait 22s, buzz for Cy, wrong',
    { phase: 'toss-up-unwon', clock: null },
  ],
  ['ignores a press before the puzzle is shown', 'jump toss-up-1, Bo buzzes', { refused: 'not-now' }],
  ['and before the tiles start', 'jump toss-up-1, show-puzzle, Bo buzzes', { refused: 'not-now' }],
  ['takes no letters', 'toss-up-1, T', { refused: 'not-now' }],
  ['takes no solve without a buzz', 'toss-up-1, solve', { refused: 'buzz-first' }],
  [
    'skips tiles that were turned by hand',
    'toss-up-1, ET by hand, wait 10s',
    { board: 'BETTER LATE THAN NEVER', clock: '3s running' },
  ],
  ['gives three seconds after a last tile by hand', 'toss-up-1, BETRLAHNV by hand', { clock: '3s running' }],
  [
    'of two ends after two wrong answers',
    'toss-up-1, Ann answers wrong, Bo answers wrong',
    { phase: 'toss-up-unwon' },
    { players: 2 },
  ],
  [
    'of eight can go to the eighth',
    'toss-up-1, Hal answers right',
    { totals: [0, 0, 0, 0, 0, 0, 0, 1000] },
    { players: 8 },
  ],
])

table('a buzzer', ALL, [['does nothing in a round', 'round-1, Bo buzzes', { refused: 'not-now' }]])

test('no tile turns while the judge is open', () => {
  const game = new Game('classic').play('toss-up-1, Bo buzzes')
  expect(game.send({ type: 'tick', elapsedMs: 5000 }).refused).toBe('not-now')
})

test('any tile can be the first to turn', () => {
  const firstTile = (seed) => new Game('classic', { seed }).play('toss-up-1, wait 1s').show.play.puzzle.turned[0]
  expect(new Set(Array.from({ length: 150 }, (_, seed) => firstTile(seed))).size).toBe(19)
})
