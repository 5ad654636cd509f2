import { expect, test } from 'vitest'
import { english } from '../testing/built-in'
import { Game } from '../testing/game'
import { deskOf } from './desk'

const deskAfter = (script, masked) => deskOf(new Game('classic').play(script).show, masked, english)
const spelling = ({ puzzle }) => puzzle.tiles.map(({ character }) => character ?? '_').join('')
const letter = ({ letters }, wanted) => letters.find((each) => each.letter === wanted)
const allowed = ({ letters }) => letters.flatMap((each) => (each.allowed ? each.letter : [])).join('')

test('the host sees the answer and the count of each letter', () => {
  const desk = deskAfter('round-1, $600, T', false)
  expect(spelling(desk)).toBe('BETTERLATETHANNEVER')
  expect(letter(desk, 'E')).toMatchObject({ count: 5, vowel: true, called: false })
  expect(letter(desk, 'T')).toMatchObject({ count: 0, vowel: false, called: true })
})

test('a masked desk shows neither', () => {
  const desk = deskAfter('round-1, $600, T', true)
  expect(spelling(desk)).toBe('__TT____T_T________')
  expect(new Set(desk.letters.map(({ count }) => count))).toEqual(new Set([null]))
})

test('or the shape and category of a puzzle that is still private', () => {
  expect(deskAfter('jump round-1', true).puzzle).toMatchObject({ category: '', tiles: [], onBoard: false })
  expect(deskAfter('jump round-1', false).puzzle).toMatchObject({ category: 'Phrase', onBoard: false })
})

test.each([
  ['round-1', ''],
  ['round-1, $600', 'BCDFGHJKLMNPQRSTVWXYZ'],
  ['round-1, $600, T', 'AEIOU'],
  ['Bo has $5, jump bonus, on to the picks, B, A', 'CDFGHJKMPQVWXYZ'],
])('after "%s" the letters allowed are "%s"', (script, letters) => {
  expect(allowed(deskAfter(script, true))).toBe(letters)
})

test.each([
  ['', ['skip', 'end']],
  ['jump round-1', ['swap', 'skip', 'end']],
  ['round-1, Wild, T', ['solve', 'wild', 'pass', 'reveal', 'swap', 'finalSpin', 'skip', 'end']],
  ['toss-up-1', ['reveal', 'swap', 'skip', 'end']],
  ['end-show', []],
])('after "%s" the tools allowed are %j', (script, expected) => {
  const { tools } = deskAfter(script, true)
  expect(Object.keys(tools).filter((name) => tools[name].whyNot === null)).toEqual(expected)
})

test.each([
  ['go-on', true],
  ['jump bonus', true],
  ['toss-up-1', false],
  ['jump round-1', false],
])('after "%s" a buzzer check is offered: %s', (script, offered) => {
  expect(deskAfter(script, true).offersBuzzerCheck).toBe(offered)
})
