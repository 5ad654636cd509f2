import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ENGLISH_WORDS } from '../../show/computer-words'
import { chanceFor } from '../core/chance'
import { standingsOf } from '../core/seats'
import { isVowel } from '../puzzle/alphabet'
import { hiddenCells } from '../puzzle/puzzle'
import { english, PRESETS } from '../testing/built-in'
import { computerShow } from '../testing/computer-show'
import { byFrequency } from './letter-order'
import { computerMove } from './move'
import { situationsIn } from './situation'

const LEVELS = ['easy', 'fair', 'sharp']

/** The same show with other letters under its hidden tiles, which the room could not tell from it. */
function withOtherAnswer(show, shift) {
  const { puzzle } = show.play
  const { alphabet } = show.setup
  const rows = puzzle.rows.map((row) => [...row])
  for (const { index, character } of hiddenCells(puzzle)) {
    const alike = [...alphabet.letters].filter(
      (each) => isVowel(each, alphabet) === isVowel(character, alphabet) && !puzzle.called.includes(each),
    )
    rows[Math.floor(index / 14)][index % 14] = alike[(index + shift) % alike.length] ?? character
  }
  const other = rows.map((row) => row.join(''))
  return {
    ...show,
    play: { ...show.play, puzzle: { ...puzzle, rows: other, answer: other.join(' '), hint: 'Another' } },
  }
}

test('no move depends on a hidden letter', () => {
  let compared = 0
  const movesIn = (show, seed) =>
    situationsIn(show, english).map((each) =>
      computerMove({ ...each, words: ENGLISH_WORDS, tried: new Set() }, chanceFor(seed)),
    )
  const property = fc.property(fc.constantFrom(...PRESETS), fc.nat(), (preset, seed) => {
    function watch(show) {
      const other = withOtherAnswer(show, seed)
      compared += Number(other.play.puzzle.rows.join() !== show.play.puzzle.rows.join())
      expect(movesIn(other, seed)).toEqual(movesIn(show, seed))
    }
    computerShow(preset, '10-minute', LEVELS, seed, { watch })
  })
  fc.assert(property, { seed: 4, numRuns: 15 })
  expect(compared).toBeGreaterThan(300)
})

test.each(PRESETS)('computers play a whole %s show, with no move refused', (preset) => {
  for (const seed of [1, 2, 3])
    expect(standingsOf(computerShow(preset, 'full', LEVELS, seed))[0].total).toBeGreaterThan(0)
})

test('with no word list they solve only a full board', () => {
  const hiddenAtSolve = []
  const watch = (show, { type }) =>
    ['solve', 'buzz'].includes(type) && hiddenAtSolve.push(hiddenCells(show.play.puzzle).length)
  computerShow('simple', '30-minute', LEVELS, 1, { words: null, watch })
  expect(new Set(hiddenAtSolve)).toEqual(new Set([0]))
})

test.each([
  ['en', 'ETA'],
  ['pl', 'AEŁ'],
])('letters go by their frequency in %s', (language, order) => {
  expect(byFrequency([...order].reverse(), language).join('')).toBe(order)
})
