import { describe, expect, test } from 'vitest'
import { CLEAR_MS, elapse, nextLetterOf, scoreOf, SETTLE_MS, steer, wordsOf } from './run'
import { droppedIn, pictureOf, runOn, wellOf } from './testing/wells'
import { matchesIn } from './words'

const EMPTY = '..... ..... ..... .....'
const steered = (run, moves) => moves.split(' ').reduce(steer, run)

test.each([
  ['across', 'CAT.', 'CAT', 'CAT'],
  ['down', 'C A T', 'CAT', 'CAT'],
  ['not backwards', 'TAC', 'CAT', ''],
  ['not upwards', 'T A C', 'CAT', ''],
  ['not on a slant', 'C.. XA. XXT', 'CAT', ''],
  ['not over a gap', 'CA.T', 'CAT', ''],
  ['not round the edge', '.CA T..', 'CAT', ''],
  ['not under three letters', 'AT', 'AT', ''],
  ['among other letters', 'XCATX', 'CAT', 'CAT'],
  ['the longest in its line', 'SCATTER', 'CAT SCAT SCATTER', 'SCATTER'],
  ['the longest, though it comes later', 'CATIGER', 'CAT TIGER', 'TIGER'],
  ['the first of two as long', 'CATEN', 'TEN CAT', 'CAT'],
  ['one on each side of a gap', 'CAT.DOG', 'CAT DOG', 'CAT DOG'],
  ['crossing words together', '.B. CAT XDX', 'CAT BAD', 'CAT BAD'],
])('a word is read: %s', (_rule, picture, words, found) => {
  const matches = matchesIn(wellOf(picture), { words: new Set(words.split(' ')), shortest: 3 })
  expect(matches.map(({ word }) => word).join(' ')).toBe(found)
})

describe('a falling letter', () => {
  test.each([
    ['left', EMPTY, [1, 0]],
    ['right right', EMPTY, [4, 0]],
    ['left left left', EMPTY, [0, 0]],
    ['right right right', EMPTY, [4, 0]],
    ['down down', EMPTY, [2, 2]],
    ['down left', '..... .X... .X... .X...', [2, 1]],
    ['left left', '..... .X... .X... .X...', [0, 0]],
  ])('%s in %s', (moves, picture, place) => {
    expect(steered(runOn(picture, 'AB', ''), moves).phase.place.toTuple()).toEqual(place)
  })

  test('starts at the top centre, takes a step a second, and is followed by the one that was shown', () => {
    const run = runOn(EMPTY, 'ABC', '')
    const rowAfter = (ms) => elapse(run, ms).phase.place.y
    expect(run.phase.place.toTuple()).toEqual([2, 0])
    expect([999, 1000, 3999].map(rowAfter)).toEqual([0, 1, 3])
    expect(nextLetterOf(run)).toBe('B')
    const next = elapse(run, 4000)
    expect([pictureOf(next.well), next.phase.letter.letter, nextLetterOf(next)]).toEqual([
      '..... ..... ..... ..A..',
      'B',
      'C',
    ])
  })

  test('gets a whole step after it is hurried, and none by moving sideways', () => {
    const late = elapse(runOn(EMPTY, 'A', ''), 900)
    expect([steer(late, 'down').waitMs, steer(late, 'left').waitMs]).toEqual([1000, 100])
  })

  test('makes no word until it lands', () => {
    expect(steered(runOn('... ... C.T X.X', 'A', 'CAT'), 'down down drop').found).toEqual([])
  })
})

test.each([
  ['a word', '..... ..... CA...', 'T', 2, 'CAT', '..... ..... .....', [160]],
  ['a longer word', '..... ..... SH.EP', 'E', 2, 'SHE SHEEP', '..... ..... .....', [200]],
  ['letters above fall', '..... XY... CA...', 'T', 2, 'CAT', '..... ..... XY...', [160]],
  ['crossing words', '..... CA... XXO.. XXP..', 'T', 2, 'CAT TOP', '..... ..... XX... XX...', [160, 160]],
  ['a chain', '..... ..OG. .DCA.', 'T', 4, 'CAT DOG', '..... ..... .....', [160, 320]],
  [
    'a chain of three',
    '...... ...IP. ..NOG. .SDCA.',
    'T',
    5,
    'CAT DOG SNIP',
    '...... ...... ...... ......',
    [160, 320, 540],
  ],
])('a clear: %s', (_rule, picture, letter, column, words, after, points) => {
  const run = droppedIn(runOn(picture, letter, words), column)
  expect(pictureOf(run.well)).toBe(after)
  expect(run.found.map((each) => each.points)).toEqual(points)
})

test('a chain starts again from one with the next letter', () => {
  const chained = droppedIn(runOn('..... ..OG. .DCA.', 'TCAT', 'CAT DOG'), 4)
  expect([0, 1, 2].reduce((run, column) => droppedIn(run, column), chained).found.at(-1).points).toBe(160)
})

describe('water', () => {
  const water = { water: true }
  const columnOf = (run, x) =>
    pictureOf(run.well)
      .split(' ')
      .map((row) => row[x])
      .join('')

  test('floats a letter, and each one more pushes the column down a row, as far as the floor', () => {
    let run = runOn('... ... ... ... ... ... ...', 'ABCDEF', '', water)
    const columns = [...'ABCDEF'].map(() => columnOf((run = droppedIn(run, 0)), 0))
    expect(columns).toEqual(['...A...', '...BA..', '...CBA.', '...DCBA', '..EDCBA', '.FEDCBA'])
  })

  test('stops a letter that falls by itself', () => {
    expect(columnOf(elapse(runOn('... ... ... ... ...', 'A', '', water), 2000), 1)).toBe('.A...')
  })

  test('lets a column rise as its load clears', () => {
    const run = droppedIn(runOn('... ... CA. XY. Z.. ...', 'T', 'CAT', water), 2)
    expect(pictureOf(run.well)).toBe('... ... XY. Z.. ... ...')
  })

  test('reads a word where the letter has sunk to, not where it landed', () => {
    expect(wordsOf(droppedIn(runOn('... ... CAX ... ... ...', 'T', 'CAT', water), 2))).toEqual(['CAT'])
    expect(wordsOf(droppedIn(runOn('... ... XX. CA. ... ...', 'T', 'CAT', water), 2))).toEqual([])
  })

  test('reads a word under the surface', () => {
    expect(wordsOf(droppedIn(runOn('... ... XXT CA. ... ...', 'Z', 'CAT', water), 2))).toEqual(['CAT'])
  })
})

describe('the end', () => {
  test.each([
    ['the centre column is full', '... .X. .X.', 1, {}, 'full'],
    ['another column is full', '... X.. X..', 0, {}, undefined],
    ['the letter that fills the centre clears it', '... .A. .T.', 1, {}, undefined],
    ['the exact word is made', '... ... .AT', 0, { goal: { word: 'CAT' } }, 'won'],
    ['another word than the exact one is made', '... ... .OW', 0, { goal: { word: 'CAT' } }, undefined],
    ['enough of the list are made', '... ... .OW', 0, { goal: { count: 1 } }, 'won'],
    ['too few of the list are made', '... ... .OW', 0, { goal: { count: 2 } }, undefined],
    ['a word is shorter than the shortest', '... ... .AT', 0, { goal: { count: 1 }, shortest: 4 }, undefined],
  ])('%s', (_when, picture, column, rules, ending) => {
    expect(droppedIn(runOn(picture, 'C', 'CAT COW', rules), column).phase.ending).toBe(ending)
  })

  test('comes at the time limit, to the millisecond, and nothing moves after it', () => {
    const run = runOn(EMPTY, 'A', '', { limitMs: 2500 })
    expect(elapse(run, 2499).phase.name).toBe('falling')
    const over = elapse(run, 2500)
    expect([over.phase.ending, over.leftMs]).toEqual(['time', 0])
    expect(elapse(steer(over, 'drop'), 9000)).toBe(over)
  })

  test('waits for a chain that began in time', () => {
    const run = steered(runOn('..... ..OG. .DCA.', 'T', 'CAT DOG', { limitMs: 100 }), 'right right drop')
    expect(elapse(run, CLEAR_MS + SETTLE_MS).phase).toMatchObject({ name: 'clearing', chain: 2 })
    const over = elapse(run, 60_000)
    expect([over.phase.ending, wordsOf(over), scoreOf(over)]).toEqual(['time', ['CAT', 'DOG'], 480])
  })
})
