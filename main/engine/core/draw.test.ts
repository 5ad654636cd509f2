import { PUZZLE_USES } from '@shared/puzzles'
import { describe, expect, test } from 'vitest'
import { PRESETS, PUZZLES } from '../testing/built-in'
import { Game, puzzleOf } from '../testing/game'
import { chanceFor } from './chance'

const answerOf = (game) => game.show.play.puzzle.answer
const answersOver = (game, script, times) => Array.from({ length: times }, () => answerOf(game.play(script)))
const SMALL_PACK = ['ONE', 'TWO', 'THREE', 'FOUR', 'FIVE'].map((answer) => puzzleOf(answer))

describe('the built-in pack', () => {
  test('has at least 150 different puzzles', () => {
    expect(new Set(PUZZLES.map(({ answer }) => answer.replace(/[^A-Z]/g, ''))).size).toBeGreaterThanOrEqual(150)
  })

  test.each(PUZZLE_USES)('has plenty for a %s, in many categories', (use) => {
    const suited = PUZZLES.filter(({ suits }) => suits.includes(use))
    expect(suited.length).toBeGreaterThanOrEqual(50)
    expect(new Set(suited.map(({ category }) => category)).size).toBeGreaterThanOrEqual(8)
  })

  test('has no puzzle that suits nothing', () => {
    expect(PUZZLES.filter(({ suits }) => suits.length === 0)).toEqual([])
  })
})

describe('drawing', () => {
  test('repeats no puzzle until the pack is used up', () => {
    const answers = answersOver(new Game('classic', { puzzles: PUZZLES }), 'round-1', PUZZLES.length)
    expect(new Set(answers).size).toBe(PUZZLES.length)
  })

  test('then goes round again, longest ago first', () => {
    const answers = answersOver(new Game('classic', { puzzles: SMALL_PACK }), 'round-1', 15)
    expect(answers.slice(5)).toEqual(answers.slice(0, 10))
  })

  test('counts what the room saw in earlier shows', () => {
    const game = new Game('classic', { puzzles: SMALL_PACK, seenBefore: ['TWO', 'ONE', 'FIVE', 'THREE'] })
    expect(answersOver(game, 'round-1', 3)).toEqual(['FOUR', 'TWO', 'ONE'])
  })

  test('tells the host of a repeat', () => {
    const game = new Game('classic', { puzzles: [puzzleOf('ONE')] })
    expect(game.play('jump round-1').facts.desk.puzzle.isRepeat).toBe(false)
    expect(game.play('show-puzzle, jump round-2').facts.desk.puzzle.isRepeat).toBe(true)
  })

  test.each([
    ['a fresh pack', []],
    ['a used-up pack', ['ONE', 'TWO', 'THREE', 'FOUR', 'FIVE']],
  ])('lets the host swap through the whole of %s', (_, seenBefore) => {
    const game = new Game('classic', { puzzles: SMALL_PACK, seenBefore }).play('jump round-1')
    expect(new Set([answerOf(game), ...answersOver(game, 'swap-puzzle', 4)]).size).toBe(5)
  })

  test.each([
    ['toss-up', 'jump toss-up-1'],
    ['round', 'jump round-1'],
    ['bonus', 'jump bonus'],
  ])('prefers a puzzle that suits a %s', (use, script) => {
    const game = new Game('classic', { puzzles: PUZZLES }).play('Bo has $5')
    const suited = PUZZLES.filter(({ suits }) => suits.includes(use)).map(({ answer }) => answer)
    expect(suited).toEqual(expect.arrayContaining(answersOver(game, script, 20)))
  })

  test('keeps the chosen category through a swap', () => {
    const game = new Game('tv', { puzzles: PUZZLES }).play('Bo has $5, jump bonus, category 2')
    const { category, answer } = game.show.play.puzzle
    expect(game.play('swap-puzzle').show.play.puzzle).toMatchObject({
      category,
      answer: expect.not.stringMatching(answer),
    })
  })

  test.each(PRESETS)('takes a %s show to its finale on a pack of one', (preset) => {
    const game = new Game(preset, { puzzles: [puzzleOf('ONE')] })
    const steps = {
      loaded: 'show-puzzle',
      'toss-up-ready': 'start-tiles, Bo answers right',
      choosing: 'solve right',
      'final-wheel': '$500, N, solve right',
      'bonus-wheel': 'on to the picks, B, C, D, O, turn-picks, solve right, open-envelope',
    }
    for (let left = 60; left > 0 && game.show.phase.name !== 'finale'; left--)
      game.play(steps[game.show.phase.name] ?? 'go-on')
    expect(game.facts).toMatchObject({ phase: 'finale', refused: null })
  })
})

describe('undo cannot re-roll', () => {
  const dealt = (script, seed, spins) =>
    new Game('tv', { puzzles: PUZZLES, seed, chance: chanceFor(spins) }).play(script).show.play
  const eight = [1, 2, 3, 4, 5, 6, 7, 8]

  test.each([
    ['a Mystery face', 'round-1, spin, wait 10s, jump round-2', ({ mysteryPrizeAt }) => mysteryPrizeAt],
    ['the order of tiles', 'jump toss-up-1', ({ order }) => order],
    ['the envelope', 'Bo has $5, jump bonus, category 1, spin, wait 10s', ({ envelope }) => envelope],
    ['the puzzle', 'jump round-1', ({ puzzle }) => puzzle.answer],
  ])('%s, which only the seed changes', (_, script, secretOf) => {
    const variety = (plays) => new Set(plays.map((play) => JSON.stringify(secretOf(play)))).size
    expect(variety(eight.map((spins) => dealt(script, 1, spins)))).toBe(1)
    expect(variety(eight.map((seed) => dealt(script, seed, 1)))).toBeGreaterThan(1)
  })

  test('the envelope by choosing another category', () => {
    for (const seed of eight) {
      const [first, third] = [1, 3].map((number) => dealt(`Bo has $5, jump bonus, category ${number}`, seed, 1))
      expect(third.envelope).toEqual(first.envelope)
    }
  })

  test('but a spin is spun afresh', () => {
    const stops = eight.map(
      (spins) => new Game('tv', { chance: chanceFor(spins) }).play('round-1, spin').show.wheelStop.position,
    )
    expect(new Set(stops).size).toBeGreaterThan(1)
  })
})
