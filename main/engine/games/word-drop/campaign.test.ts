import { describe, expect, test } from 'vitest'
import { LIBRARY } from '../../testing/built-in'
import { dealOf, LETTERS_PER_THOUSAND } from './dealing'
import { leaderboardOf } from './leaderboard'
import { levelRules } from './rules'
import { elapse, startRun, wordsOf } from './run'
import { droppedIn, wellOf } from './testing/wells'
import { matchesIn } from './words'

const { levels } = LIBRARY
const seeds = (count) => [...Array(count).keys()]
const sorted = (letters) => [...letters].sort().join('')
/** An unhurried player's time for each key. */
const THINK_MS = 600

/** Tries every column for every letter, and gives up on a line of play once a deal has ended without a word. */
function search(run) {
  if (run.phase.name === 'over') return run.phase.ending === 'won'
  if (run.found.length < run.deal.count) return false
  const { word } = run.deal
  const columns = [...Array(run.well.width).keys()]
  // Where the letter belongs in its word is worth trying first.
  const isLikely = (x) => word[x] === run.phase.letter.letter && run.well.entries().every(([place]) => place.x !== x)
  return [...columns.filter(isLikely), ...columns.filter((x) => !isLikely(x))].some((x) =>
    search(droppedIn(run, x, THINK_MS)),
  )
}

test('the campaign is the seven levels of the rules', () => {
  const summary = levels.map(({ well, shortest, goal }) => [
    well.width,
    well.height,
    well.water,
    shortest,
    goal.word ?? goal.count,
  ])
  expect(summary).toEqual([
    [3, 5, false, 3, 'CAT'],
    [5, 6, false, 3, 5],
    [7, 7, false, 4, 5],
    [7, 7, false, 3, 5],
    [9, 9, false, 3, 3],
    [7, 7, false, 5, 3],
    [9, 9, true, 3, 3],
  ])
  expect([0, 1, 2, 3, 5].map((number) => levels[number].words.join(' '))).toEqual([
    'CAT',
    'LOL WOW EVE MOM DAD GIG POP PUP EWE DID BOB',
    'ANNA POOP DEED ESSE KOOK NOON PEEP TOOT',
    'CAT DOG RAT PUP PIG BEE COW OWL FOX BAT ELK ANT FLY',
    'CIVIC MADAM LEVEL RADAR REFER',
  ])
  expect(new Set(levels[4].words.map(({ length }) => length))).toEqual(new Set([4, 5]))
})

describe.each(levels)('$title', (level) => {
  const rules = levelRules(level)

  test('is won by a search, at a person’s pace and without a wasted letter', () => {
    expect(seeds(20).filter((seed) => !search(startRun(rules, seed)))).toEqual([])
  })

  test('is lost by idle play', () => {
    const endings = seeds(40).map((seed) => elapse(startRun(rules, seed), 3_600_000).phase.ending)
    expect(new Set(endings)).toEqual(new Set(['full']))
  })

  test('deals each of its words in turn, a word’s letters at a time', () => {
    const deals = level.words.map((_, count) => dealOf(rules.dealer, 3, count))
    expect(deals.map(({ word }) => word).sort()).toEqual(level.words.toSorted())
    for (const { word, letters } of deals) {
      expect(sorted(letters)).toBe(sorted(word))
      expect(letters.join('') === word).toBe(level.tips !== null)
    }
  })
})

test('a seed always deals the same, and another deals differently', () => {
  const dealt = (seed) => seeds(5).map((count) => dealOf(levelRules(levels[4]).dealer, seed, count))
  expect(dealt(1)).toEqual(dealt(1))
  expect(dealt(1)).not.toEqual(dealt(2))
})

test('only a level’s own words clear, so SHEEP is never lost to SHE', () => {
  const found = (picture) => matchesIn(wellOf(picture), levelRules(levels[4]).lexicon).map(({ word }) => word)
  expect([found('SHE..'), found('SHEEP')]).toEqual([[], ['SHEEP']])
})

test('a word counts again if it is made again', () => {
  const rules = { ...levelRules(levels[0]), goal: { count: 2 } }
  const run = [0, 1, 2, 0, 1, 2].reduce((each, column) => droppedIn(each, column), startRun(rules, 1))
  expect([wordsOf(run), run.phase.ending]).toEqual([['CAT', 'CAT'], 'won'])
})

test('Endless draws letters as often as English uses them', () => {
  const letters = seeds(4000).flatMap((count) => dealOf({ kind: 'english' }, 1, count).letters)
  expect(sorted(Object.keys(LETTERS_PER_THOUSAND))).toBe('ABCDEFGHIJKLMNOPQRSTUVWXYZ')
  for (const [letter, percent] of Object.entries({ E: 12.7, T: 9.1, A: 8.2, L: 4, B: 1.5, Z: 0.1 }))
    expect(Math.abs(letters.filter((each) => each === letter).length / 40 - percent), letter).toBeLessThan(1.5)
})

test('a leaderboard ranks each seat’s best turn by words and then points, and equals share a rank', () => {
  const seats = [...'ABCDE'].map((name, id) => ({ id, name, place: id }))
  const turns = [
    [1, 2, 900],
    [2, 3, 480],
    [3, 3, 500],
    [4, 3, 480],
    [3, 1, 160],
    [9, 9, 999],
  ].map(([seatId, words, score]) => ({ seatId, words, score }))
  expect(leaderboardOf(seats, turns).map(({ name, result }) => name + (result?.rank ?? ''))).toEqual([
    'D1',
    'C2',
    'E2',
    'B4',
    'A',
  ])
})
