import { describe, expect, test } from 'vitest'
import { LIBRARY } from '../testing/built-in'
import { Game } from '../testing/game'
import { check } from '../testing/table'

/** One line of the presets table: the same script, and what comes of it under each preset that it applies to. */
function setting(title, script, byPreset, options?) {
  describe(title, () => {
    for (const [preset, expected] of Object.entries(byPreset)) {
      test(preset, () => check(preset, script, expected, options))
    }
  })
}

test('there are four presets, and Classic is the default', () => {
  const [first, ...others] = LIBRARY.presets.map(({ name }) => name)
  expect([first, others.sort()]).toEqual(['Classic', ['Simple', 'TV', 'Whole room']])
})

setting('a vowel after landing on cash', 'round-1, $600, T, $900, E', {
  classic: { round: [2150, 0, 0], phase: 'choosing', turn: 'Ann' },
  tv: { refused: 'consonant-first' },
  simple: { refused: 'consonant-first' },
})

setting('a solve after landing on cash', 'round-1, $600, solve', {
  classic: { phase: 'judging' },
  tv: { refused: 'consonant-first' },
  simple: { refused: 'consonant-first' },
})

setting(
  'second and third in a round',
  'round-1, $600, T, pass-turn, $500, B, pass-turn, $500, N, turn to Ann, solve right',
  {
    classic: { totals: [2400, 1000, 2000] },
    tv: { totals: [2400, 0, 0] },
    simple: { totals: [2400, 0, 0] },
  },
)

setting('the least that a solver banks, from nothing', 'round-1, solve right', {
  classic: { totals: [0, 2000, 1000] },
  tv: { totals: [1000, 0, 0] },
  simple: { totals: [1000, 0, 0] },
})

setting('the least that a solver banks, from $950', 'round-1, $950, B, solve right', {
  classic: { totals: [950, 2000, 1000] },
  tv: { totals: [1000, 0, 0] },
  simple: { totals: [1000, 0, 0] },
})

setting('who starts round 1', 'toss-up-1, Bo answers right, toss-up-2, Cy answers right, go-on', {
  classic: { segment: 'round-1', turn: 'Bo' },
  tv: { segment: 'round-1', turn: 'Cy' },
  simple: { segment: 'round-1', turn: 'Cy' },
})

setting('the first toss-up before round 4', 'jump break-3, go-on, show-puzzle, start-tiles, Bo answers right, go-on', {
  classic: { totals: [0, 3000, 0], segment: 'round-4' },
  tv: { totals: [0, 2000, 0], segment: 'toss-up-4' },
  simple: { totals: [0, 3000, 0], segment: 'round-4' },
})

test.each([
  ['Bo Bo Bo', [0, 10000, 0], 'Bo'],
  ['Bo Bo Cy', [0, 4000, 2000], 'Cy'],
  ['Cy Bo Bo', [0, 4000, 2000], 'Bo'],
  ['Bo Cy Bo', [0, 4000, 2000], 'Bo'],
  ['nobody Bo Bo', [0, 4000, 0], 'Bo'],
])("TV's three toss-ups, won by %s", (winners, totals, turn) => {
  const game = new Game('tv').play('jump toss-up-3')
  for (const name of winners.split(' ')) {
    game.play(`show-puzzle, start-tiles, ${name === 'nobody' ? 'wait 60s' : `${name} answers right`}, go-on`)
  }
  expect(game.facts).toMatchObject({ segment: 'round-4', totals, turn })
})

const EVERY_TOKEN = 'round-2, Wild, T, Gift, R, Prize, N, ½ Car, B, Million, L'

setting("the solver's tokens at a round's end", `${EVERY_TOKEN}, solve right`, {
  classic: {
    tokens: ['kept wild, kept gift, kept prize, kept half-car, kept million', '', ''],
    totals: [12200, 2000, 1000],
  },
  tv: { tokens: ['kept wild, kept gift, kept prize, kept half-car, kept million', '', ''], totals: [12200, 0, 0] },
})

setting("the others' tokens at a round's end", `${EVERY_TOKEN}, pass-turn, solve right`, {
  classic: {
    tokens: ['kept wild, kept gift, kept prize, kept half-car, kept million', '', ''],
    totals: [9200, 0, 1000],
  },
  tv: { tokens: ['kept wild', '', ''], totals: [0, 1000, 0] },
})

setting("Bankrupt and this round's tokens", `${EVERY_TOKEN}, Bankrupt`, {
  classic: { round: [0, 0, 0], tokens: ['', '', ''], turn: 'Bo' },
  tv: { round: [0, 0, 0], tokens: ['', '', ''], turn: 'Bo' },
})

setting('Bankrupt and kept tokens', `${EVERY_TOKEN}, solve right, round-3, turn to Ann, Bankrupt`, {
  classic: {
    tokens: ['kept wild, kept gift, kept prize, kept half-car, kept million', '', ''],
    totals: [12200, 2000, 1000],
  },
  tv: { tokens: ['kept gift, kept prize', '', ''], totals: [12200, 0, 0] },
})

setting('Bankrupt and money', 'Ann has $700, round-1, Bo has $300 this round, $600, T, Bankrupt', {
  classic: { round: [0, 300, 0], totals: [700, 0, 0], turn: 'Bo' },
  tv: { round: [0, 300, 0], totals: [700, 0, 0], turn: 'Bo' },
  simple: { round: [0, 300, 0], totals: [700, 0, 0], turn: 'Bo' },
})

setting('a Wild played at once', 'round-1, Wild, B, play-wild, N', {
  classic: { round: [2500, 0, 0] },
  tv: { round: [1500, 0, 0] },
})

setting('a token from the host', 'give Ann wild', {
  classic: { tokens: ['kept wild', '', ''] },
  tv: { tokens: ['kept wild', '', ''] },
  simple: { refused: 'token-not-in-play', desk: { tokensInPlay: [] } },
})

setting('a consonant that has hit already', 'round-1, $600, T, $900, T', {
  classic: { turn: 'Bo', round: [2400, 0, 0] },
  tv: { turn: 'Bo', round: [2400, 0, 0] },
  simple: { refused: 'already-called', turn: 'Ann', phase: 'landed', round: [2400, 0, 0] },
})

setting('a consonant that has missed already', 'round-1, $600, Z, $900, Z', {
  classic: { turn: 'Cy' },
  tv: { turn: 'Cy' },
  simple: { refused: 'already-called', turn: 'Bo', phase: 'landed' },
})

setting('a vowel that has been bought already', 'round-1, $600, T, E, E', {
  classic: { turn: 'Bo', round: [1900, 0, 0] },
  tv: { turn: 'Bo', round: [1900, 0, 0] },
  simple: { refused: 'already-called', turn: 'Ann', round: [2150, 0, 0] },
})

setting('a letter already called in the Final Spin', 'round-4, $600, T, pass-turn, T', {
  classic: { turn: 'Cy', phase: 'final-letter' },
  tv: { turn: 'Cy', phase: 'final-letter' },
  simple: { refused: 'already-called', turn: 'Bo' },
})

setting('what the Final Spin pays', 'round-4, $600, N', {
  classic: { round: [1200, 0, 0], wedge: '$600' },
  tv: { round: [3200, 0, 0], wedge: '$1,600' },
  simple: { round: [1200, 0, 0], wedge: '$600' },
})

setting('the solve attempt after a Final Spin hit', 'round-4, $600, N', {
  classic: { phase: 'final-solve', turn: 'Ann', clock: null },
  tv: { phase: 'final-solve', turn: 'Ann', clock: '3s running' },
  simple: { phase: 'final-solve', turn: 'Ann', clock: null },
})

setting('the solve attempt after a Final Spin miss', 'round-4, $600, Z', {
  classic: { phase: 'final-solve', turn: 'Ann', clock: null },
  tv: { phase: 'final-letter', turn: 'Bo', clock: null },
  simple: { phase: 'final-solve', turn: 'Ann', clock: null },
})

setting("the bonus round's clock", 'Bo has $500, jump bonus, on to the picks, B, C, D, A, turn-picks, start-clock', {
  classic: { clock: '30s running' },
  tv: { clock: '10s running' },
  simple: { clock: '30s running' },
})

setting("the bonus round's category", 'Bo has $500, jump bonus', {
  classic: { phase: 'bonus-wheel' },
  tv: { phase: 'bonus-category', scene: { choices: ['Phrase', expect.any(String), expect.any(String)] } },
  simple: { phase: 'bonus-wheel' },
})

setting('the Express in round 3', 'round-3, wedge 4, B', {
  classic: { phase: 'choosing', round: [700, 0, 0] },
  tv: { phase: 'express-offer', round: [1000, 0, 0] },
  simple: { phase: 'choosing', round: [700, 0, 0] },
})
