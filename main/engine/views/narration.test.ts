import { expect, test } from 'vitest'
import { Game } from '../testing/game'
import { table } from '../testing/table'

const PICKING = 'Bo has $500, jump bonus, envelope $42,000, on to the picks'
const READY = `${PICKING}, C, D, V, O, turn-picks`

const lines = (rows) =>
  rows.map(([script, line, cues]) => [`${script} → ${line}`, script, cues ? { line, cues } : { line }])

table(
  "the board's line",
  ['classic'],
  lines([
    ['jump toss-up-1', '', []],
    ['jump toss-up-1, show-puzzle', 'Buzz as soon as you know it.', ['new-puzzle']],
    ['toss-up-1, wait 1s', 'Buzz as soon as you know it.', ['tiles']],
    ['toss-up-1, Bo buzzes', 'Bo buzzes in!', ['buzz']],
    ['toss-up-1, Bo buzzes, never-mind', 'The puzzle is still open.', []],
    ['toss-up-1, Bo answers wrong', 'That is not it. Bo is locked out. The puzzle is still open.', ['wrong']],
    ['toss-up-1, Bo answers right', 'Bo solves it and wins $1,000!', ['solve']],
    [
      'toss-up-1, Ann answers wrong, Bo answers wrong, Cy answers wrong',
      'That is not it. Cy is locked out. Nobody wins this one.',
    ],
    ['toss-up-1, wait 22s', 'Time is up. Nobody wins this one.', ['time-up']],
    ['round-1', 'Ann starts.', ['new-puzzle']],
    ['round-1, spin', 'The wheel is spinning.', ['spin']],
    ['round-1, $600', '$600 for each consonant.', ['landed']],
    ['round-1, $600, T', "4 T's × $600 = $2,400.", ['tiles']],
    ['round-1, $600, B', '1 B × $600 = $600.'],
    ['round-1, $600, Z', "No Z. Bo's turn.", ['miss']],
    ['round-1, $600, T, $600, T', "T has been called already. Bo's turn.", ['miss']],
    ['round-1, $600, T, U', "Ann buys a vowel for $250. No U. Bo's turn."],
    ['round-1, Bankrupt', "Bankrupt! Bo's turn.", ['landed', 'bankrupt']],
    ['round-1, $600, T, Bankrupt', "Bankrupt! Ann loses $2,400. Bo's turn."],
    ['round-1, Lose a Turn', "Ann loses a turn. Bo's turn.", ['landed', 'lose-turn']],
    ['round-1, Free Play', 'Free Play: any letter or a solve, with no penalty. Consonants pay $500.'],
    ['round-1, Free Play, E', "5 E's."],
    ['round-1, Gift', 'Gift: $500 a letter, and a hit takes a gift worth $1,000.'],
    ['round-1, Gift, B', '1 B × $500 = $500. Ann picks up a gift worth $1,000.', ['tiles', 'token']],
    ['round-1, Prize, B', '1 B × $500 = $500. Ann picks up a week in Lisbon.'],
    ['round-1, Million', 'Million: $500 a letter, and a hit takes a shot at $1,000,000 in the bonus round.'],
    ['round-1, Million, B', '1 B × $500 = $500. Ann picks up the Million.'],
    ['round-1, Wild, B, play-wild', 'Ann plays the Wild: one more consonant at $1,000.'],
    ['round-2, ½ Car, B', '1 B × $500 = $500. Ann picks up half a car.'],
    ['round-2, lucky Mystery, B, accept', 'The Mystery hides $10,000 for Ann!', ['mystery-flip']],
    [
      'round-2, $600, T, unlucky Mystery, B, accept',
      "The gamble fails. Bankrupt! Ann loses $3,400. Bo's turn.",
      ['mystery-flip', 'bankrupt'],
    ],
    ['round-1, solve wrong', "That is not it. Bo's turn.", ['wrong']],
    ['round-1, solve right', 'Ann solves it! Bo gets $2,000. Cy gets $1,000.', ['solve']],
    [
      'round-2, ½ Car, T, ½ Car, N, solve right',
      'Ann solves it and wins $3,000! Bo gets $2,000. Cy gets $1,000. Two halves win Ann a camper van worth $38,000!',
    ],
    ['round-1, reveal-puzzle', 'Here is the answer.', ['reveal']],
    ['round-1, solve right, go-on', '', []],
    ['round-1, call-final-spin', 'Time for the Final Spin.', ['final-spin']],
    ['round-4', 'Ann starts.', ['new-puzzle', 'final-spin']],
    ['round-4, spin', 'One last spin sets the value.'],
    ['round-4, Bankrupt', 'Bankrupt is not cash, so the wheel spins again.', ['landed']],
    ['round-4, $600', 'Consonants pay $600 and vowels are free. One letter each.'],
    ['jump bonus, show-puzzle, start-tiles, Cy answers right', 'Cy solves it! Cy goes to the bonus round.'],
    [PICKING, 'R, S, T, L, N and E turn 14 tiles.', ['tiles']],
    [`give Bo wild, ${PICKING}`, 'R, S, T, L, N and E turn 14 tiles. The Wild adds a fourth consonant.'],
    [READY, 'C, D, V and O turn 1 tile.'],
    [`${PICKING}, C, D, F, O, turn-picks`, 'C, D, F and O turn no tiles.', ['miss']],
    [`${READY}, start-clock`, '30 seconds, and as many guesses as it takes.'],
    [`${READY}, start-clock, solve wrong`, 'That is not it.'],
    [`${READY}, solve right, open-envelope`, 'Bo wins a sports coupé!', ['envelope']],
    [`${READY}, reveal-puzzle, open-envelope`, 'The envelope held a sports coupé.'],
    ['round-1, Bo has $300', "Bo's total goes up by $300."],
    ['round-1, $600, B, Ann has $100 this round', "Ann's round money goes down by $500."],
    ['round-1, give Bo wild', 'Bo is given the Wild.'],
    ["give Bo gift, round-1, take Bo's gift", "Bo gives up a gift worth $1,000. Bo's total goes down by $1,000."],
    ['round-1, add Di', 'Di joins the show.'],
    ['round-1, remove Ann', "Ann leaves the show. Bo's turn."],
    ['end-show', '', ['theme']],
  ]),
)

table(
  "the board's line",
  ['tv'],
  lines([
    ['round-3, Express, B, accept', 'Ann boards the Express: no more spins, but any miss is a Bankrupt.', ['express']],
    ['round-3, Express, B, accept, Z', "No Z. Bankrupt! Ann loses $1,000. Bo's turn.", ['miss', 'bankrupt']],
    [
      'toss-up-3, Bo answers right, toss-up-4, Bo answers right, toss-up-5, Bo answers right',
      'Bo solves it and wins $2,000! A clean sweep adds $4,000!',
    ],
  ]),
)

table(
  'the log',
  ['classic'],
  [
    [
      'tells of a token that a swap gives back',
      'give Ann wild, round-1, $600, T, play-wild, swap-puzzle',
      { log: ['Ann gets back the Wild.'] },
    ],
  ],
)

test.each([
  ['round-2, lucky Mystery, T, decline', "4 T's × $1,000 = $4,000."],
  ['round-3, Express, T, decline', "4 T's × $1,000 = $4,000."],
])('after %s the question is gone from the line', (script, line) => {
  expect(new Game('tv').play(script).line).toBe(line)
})

test.each([
  [
    'classic',
    'solve right',
    'Ann solves it and wins $2,000, plus a hamper worth $400! Bo gets $2,000. Cy gets $1,000.',
  ],
  ['classic', 'Bankrupt', "Bankrupt! Ann loses $2,000 and a hamper. Bo's turn."],
  [
    'classic',
    'pass-turn, solve right',
    'Bo solves it! Ann gets $2,000. Cy gets $1,000. Ann keeps a hamper worth $400.',
  ],
  ['tv', 'pass-turn, solve right', 'Bo solves it and wins $1,000! Ann loses a hamper.'],
  ['tv', 'reveal-puzzle', 'Here is the answer. Ann loses a hamper.'],
])('under %s a Prize and then "%s" reads: %s', (preset, script, line) => {
  const game = new Game(preset)
  game.show = { ...game.show, setup: { ...game.show.setup, prizes: [{ name: 'A hamper', value: 400 }] } }
  expect(game.play(`round-1, Prize, T, ${script}`).line).toBe(line)
})

test.each([8000, 11000, 18000])('a gift of %i has the right article', (giftValue) => {
  const game = new Game('classic')
  game.show = { ...game.show, setup: { ...game.show.setup, rules: { ...game.show.setup.rules, giftValue } } }
  expect(game.play('round-1, Gift').line).toMatch(/takes a gift worth \$\d+,000\.$/)
  expect(game.play('B').line).toMatch(/picks up a gift worth \$\d+,000\.$/)
})

test('a line that would be too long leaves out whole sentences, and keeps the first', () => {
  const names = ['A', 'B', 'C'].map((letter) => letter.repeat(24))
  const { line, log } = new Game('classic', { names }).play('round-2, ½ Car, T, ½ Car, N, solve right').facts
  expect(log).toHaveLength(4)
  expect(line).toBe(`${names[0]} solves it and wins $3,000! ${names[1]} gets $2,000. ${names[2]} gets $1,000.`)
  expect(line.length).toBeLessThanOrEqual(130)
})

test.each([
  ['round-2, lucky Mystery, T', "4 T's × $1,000 = $4,000. Keep it, or flip for $10,000 or a Bankrupt?"],
  ['round-3, Express, T', "4 T's × $1,000 = $4,000. Ride the Express, or stay off?"],
])('after %s the line explains the offer', (script, line) => {
  expect(new Game('tv').play(script).facts.line).toBe(line)
})
