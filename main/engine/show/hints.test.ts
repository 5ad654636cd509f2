import { expect, test } from 'vitest'
import { english, setupOf } from '../testing/built-in'
import { ANSWER, Game, puzzleOf } from '../testing/game'
import { deskOf } from '../views/desk'

const [HINT, NOTE] = ['What a slow train says', 'From Livy']
const puzzles = [{ ...puzzleOf(ANSWER), hint: HINT, note: NOTE }]
const play = (script, rules = {}) =>
  new Game('classic', { puzzles, rules: { ...setupOf('classic', [], 1).rules, ...rules } }).play(script)
const forRoom = ({ facts: { scene, line, log, label }, show }) =>
  JSON.stringify([scene, line, log, label, deskOf(show, true, english)])

test.each(['round-1', 'toss-up-1', 'Bo has $5, jump bonus, on to the picks'])(
  'after "%s" a hint is secret until it is shown',
  (script) => {
    const game = play(script)
    expect(forRoom(game)).not.toMatch(/slow train|Livy/)
    expect(game.facts.desk.puzzle).toMatchObject({ hint: { text: HINT, isShown: false }, note: NOTE })
    expect(game.play('show-hint').facts).toMatchObject({
      scene: { hint: HINT },
      line: `Hint: ${HINT}`,
      label: 'Show the hint',
    })
    expect(forRoom(game)).not.toContain(NOTE)
    expect(game.play('show-hint').refused).toBe('hint-is-up')
  },
)

test('a masked desk gets the note once the answer is up, and the board never does', () => {
  const game = play('round-1, solve right')
  expect(deskOf(game.show, true, english).puzzle.note).toBe(NOTE)
  expect(JSON.stringify(game.facts.scene)).not.toContain(NOTE)
})

test.each([
  ['jump round-1, show-hint', {}, { refused: 'no-puzzle' }],
  ['round-1, spin, show-hint', {}, { refused: 'not-now' }],
  ['round-1, show-hint', { hintPrice: 300 }, { refused: 'cannot-afford-hint' }],
  [
    'round-1, $500, T, show-hint',
    { hintPrice: 300 },
    { round: [1700, 0, 0], line: `Hint: ${HINT} Ann pays $300 for it.` },
  ],
  ['toss-up-1, show-hint, Bo answers right', { hintPrice: 300 }, { totals: [0, 700, 0] }],
  ['toss-up-1, show-hint, Bo answers right', { hintPrice: 9000 }, { totals: [0, 0, 0] }],
  [
    'round-1',
    { hints: 'from-start', hintPrice: 300 },
    { scene: { hint: HINT }, round: [0, 0, 0], line: 'Ann starts.' },
  ],
  ['round-1, show-hint, swap-puzzle, show-puzzle, show-hint', {}, { refused: null }],
])('%s, with %j', (script, rules, expected) => {
  expect(play(script, rules).facts).toMatchObject(expected)
})

test('a puzzle with no hint says so', () => {
  expect(new Game('classic').play('round-1, show-hint').refused).toBe('no-hint')
})
