import { expect, test } from 'vitest'
import { ANSWER, Game } from '../testing/game'
import { rankGuests } from '../views/guest-ranking'
import { worthOf } from './guesses'

function scoresAfter(script, texts = [ANSWER], options = {}) {
  const game = new Game('tv', options)
  game.sources.guessers = () =>
    texts.map((text, order) => ({ id: text, seatId: null, guess: { text, worth: 700, order } }))
  return Object.values(game.play(script).show.guestScores)
    .flat()
    .map(({ guestId }) => guestId)
}

test.each([
  ['round-1', 1000],
  ['round-1, $500, T', 811],
  ['round-1, BETLAHNR by hand', 147],
])('after "%s" a right answer is worth %i', (script, worth) => {
  expect(worthOf(new Game('tv').play(script).show.play.puzzle)).toBe(worth)
})

test('only letter tiles count towards what an answer is worth', () => {
  expect(worthOf(new Game('tv', { answer: "IT'S 4 U!" }).play('round-1, T by hand').show.play.puzzle)).toBe(775)
})

test.each([
  ['a solved round', 'round-1, solve right'],
  ['a revealed round', 'round-1, reveal-puzzle'],
  ['a won toss-up', 'toss-up-1, Bo answers right'],
  ['a toss-up that runs out', 'toss-up-1, wait 60s'],
  ['a toss-up that runs out, and is then given to a late answer', 'toss-up-1, wait 60s, buzz for Bo, right'],
  ['a solved round and a correction', 'round-1, solve right, Ann has $5'],
  ['a lost bonus round', 'Ann has $5, jump bonus, on to the picks, reveal-puzzle'],
])('a right guess scores once for %s', (_, script) => {
  expect(scoresAfter(script)).toEqual([ANSWER])
})

test.each([
  ['a round in play', 'round-1, $500, T'],
  ['a wrong solve', 'round-1, solve wrong'],
  ['a round with every tile up and no solve', 'round-1, BETLAHNVR by hand'],
  ['a toss-up with everyone locked out', 'toss-up-1, Ann answers wrong, Bo answers wrong, Cy answers wrong'],
  ['a swapped puzzle', 'round-1, swap-puzzle'],
  ['a skipped puzzle', 'round-1, skip'],
])('nothing is scored for %s', (_, script) => {
  expect(scoresAfter(script)).toEqual([])
})

test('case, accents, spaces and punctuation do not matter, and letters and numbers do', () => {
  const alphabet = { letters: 'ABCDEFGHIJKLŁMNÑOPQRSTUVWXYZ', vowels: 'AEIOU', given: 'RSTLNE' }
  const puzzle = {
    category: 'Thing',
    answer: "AÑO 2 D'ÉTÉ ŁAD",
    rows: ['', "AÑO 2 D'ÉTÉ", 'ŁAD', ''],
    suits: ['round'],
  }
  const right = ["año 2 d'été ład", 'ANO2DETELAD', ' a n o, 2: d’ete lad! ', "año two d'été ład"]
  const wrong = ['ano 3 dete lad', 'ano dete lad', 'ano 2 dete lads', 'ano 2 dete']
  expect(scoresAfter('round-1, reveal-puzzle', [...right, ...wrong], { alphabet, puzzles: [puzzle] })).toEqual(right)
})

test('equal points rank by the earlier lock-ins, and those with none share the last place', () => {
  const scores = {
    first: [
      { guestId: 'late', points: 400, order: 1 },
      { guestId: 'early', points: 600, order: 2 },
    ],
    second: [
      { guestId: 'best', points: 1001, order: 5 },
      { guestId: 'early', points: 400, order: 3 },
      { guestId: 'late', points: 600, order: 4 },
    ],
  }
  const guests = ['none', 'late', 'nil', 'early', 'best'].map((id) => ({ id }))
  expect(rankGuests(guests, scores).map(({ id, points, rank }) => `${rank} ${id} ${points}`)).toEqual([
    '1 best 1001',
    '2 early 1000',
    '3 late 1000',
    '4 none 0',
    '4 nil 0',
  ])
})
