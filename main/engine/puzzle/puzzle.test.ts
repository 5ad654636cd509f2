import { expect, test } from 'vitest'
import { letterOf } from './alphabet'
import { cellsOf, checkPuzzle, whatRemains } from './puzzle'

const ENGLISH = { letters: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', vowels: 'AEIOU', given: 'RSTLNE' }
const check = (answer, category = 'Phrase') => checkPuzzle({ category, answer }, ENGLISH)

test.each([
  ['  mind \t the\ngap ', 'MIND THE GAP'],
  ['it’s “fine”…', 'IT\'S "FINE"...'],
  ['hide–and—seek', 'HIDE-AND-SEEK'],
  ['cafe\u0301', 'CAFÉ'],
  ['straße', 'STRASSE'],
  ['œuvre', 'OEUVRE'],
  ['zero\u200Bwidth', 'ZEROWIDTH'],
])('%j is played as %s', (typed, answer) => {
  expect(check(typed).answer).toBe(answer)
})

test.each([
  [' ', 'Phrase', 'it has no answer'],
  ['1984!', 'Phrase', 'its answer has no letter to hide'],
  ['ПРИВЕТ', 'Phrase', '"П" is not a letter that can be called'],
  ['FILL_IN', 'Phrase', '"_" is not a letter that can be called'],
  ['HELLO', ' ', 'it has no category'],
  ['HELLO', 'x'.repeat(61), 'its category is longer than 60 characters'],
  ['CONGRATULATIONS', 'Phrase', 'its answer does not fit the board: a word needs 15 tiles, and a row has 14'],
  ['WORD '.repeat(14), 'Phrase', 'its answer does not fit the board: it needs 56 tiles, and there are 52'],
  ['ABCDEFGH '.repeat(5), 'Phrase', 'its answer does not fit rows of 12, 14, 14 and 12 tiles'],
])('%j in %j is no puzzle', (answer, category, problem) => {
  expect(check(answer, category)).toEqual({ problem })
})

test.each([
  ['BUNK BED', ['bonus']],
  ['RUBBER DUCK', ['toss-up', 'bonus']],
  ['TENNIS LESSON', ['toss-up']],
  ['EVERY CLOUD HAS A SILVER LINING', ['round']],
])('%s suits %j', (answer, suits) => {
  expect(check(answer).suits).toEqual(suits)
})

test.each([
  ['É', ENGLISH, 'E'],
  ['Ł', ENGLISH, 'L'],
  ['Ł', { ...ENGLISH, letters: `${ENGLISH.letters}Ł` }, 'Ł'],
  ['&', ENGLISH, null],
  ['AB', ENGLISH, null],
])('the letter for %s', (character, alphabet, letter) => {
  expect(letterOf(character, alphabet)).toBe(letter)
})

test("a tile's index is its row times 14, plus its column", () => {
  expect(cellsOf(check('A & B'))).toEqual([
    { index: 18, character: 'A' },
    { index: 20, character: '&' },
    { index: 22, character: 'B' },
  ])
})

test.each([
  [[], 'both'],
  [[18], 'consonants'],
  [[22], 'vowels'],
  [[18, 22], 'nothing'],
])('with tiles %j of "A & B" up, %s', (turned, remaining) => {
  expect(whatRemains({ ...check('A & B'), turned, called: [] }, ENGLISH)).toBe(remaining)
})
