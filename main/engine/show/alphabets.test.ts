import { alphabetSchema } from '@shared/puzzles'
import { expect, test } from 'vitest'
import { checkPuzzle } from '../puzzle/puzzle'
import { isSolution } from '../puzzle/solutions'
import { LIBRARY } from '../testing/built-in'
import { Game } from '../testing/game'

const alphabetOf = (wanted) => LIBRARY.alphabets.find(({ name }) => name === wanted)

function gameOf(language, answer) {
  const alphabet = alphabetOf(language)
  return new Game('simple', { alphabet, puzzles: [checkPuzzle({ category: 'Word', answer }, alphabet)] })
}

test.each([
  ['English', 'Noël élève', 'E', '__Ë_ É_È_E'],
  ['English', 'Mañana', 'N', '__Ñ_N_'],
  ['Spanish', 'Mañana', 'N', '____N_'],
  ['Spanish', 'Mañana', 'ñ', '__Ñ___'],
  ['Spanish', 'Mamá', 'A', '_A_Á'],
  ['Swedish', 'Blåbär allé', 'A', '______ A___'],
  ['Swedish', 'Blåbär allé', 'Å', '__Å___ ____'],
  ['Danish', 'Æble', 'Æ', 'Æ___'],
  ['Polish', 'Łódź lato', 'Ł', 'Ł___ ____'],
  ['Greek', 'Σοφός λόγος', 'Σ', 'Σ___Σ ____Σ'],
  ['Greek', 'Σοφός λόγος', 'Ο', '_Ο_Ό_ _Ό_Ο_'],
  ['Russian', 'Ёлка в лесу', 'Е', 'Ё___ _ _Е__'],
  ['Russian', 'Синий', 'И', '_И_И_'],
])('in %s, %s with %s called', (language, answer, letter, board) => {
  const game = gameOf(language, answer).play('round-1, Ann has $500 this round')
  const isVowel = alphabetOf(language).vowels.includes(letter)
  expect(game.play(isVowel ? letter : `$500, ${letter}`).facts).toMatchObject({ refused: null, board })
})

test.each([
  ['I ❤️ New York', 'I ❤ NEW YORK', '_ ❤ ___ ____'],
  ['1º de mayo', '1º DE MAYO', '1º __ ____'],
  ['1️⃣ more time', '1 MORE TIME', '1 ____ ____'],
])('%s is played as %s', (typed, answer, board) => {
  const game = gameOf('English', typed).play('round-1')
  expect([game.show.play.puzzle.answer, game.facts.board]).toEqual([answer, board])
})

test("the letters on offer, and the bonus round's free ones, are those of the alphabet", () => {
  const { letters } = alphabetOf('Russian')
  const game = gameOf('Russian', 'Доброе утро').play('Ann has $500, jump bonus, on to the picks')
  expect(game.facts.scene.letters.map(({ letter }) => letter).join('')).toBe(letters)
  expect(game.facts).toMatchObject({ called: 'ЛНОРСТ', board: '_О_РО_ _ТРО' })
  expect(game.play('Д, Б, В, У, turn-picks').facts.board).toBe('ДОБРО_ УТРО')
})

test.each([
  ['creme brulee', 'CRÈME BRÛLÉE', 'English', true],
  ['its  a deal', "IT'S A DEAL!", 'English', true],
  ['salt and pepper', 'SALT & PEPPER', 'English', true],
  ['salt & pepper', 'SALT & PEPPER', 'English', true],
  ['salt & pepper', 'SALT AND PEPPER', 'English', true],
  ['salt pepper', 'SALT AND PEPPER', 'English', false],
  ['route 66', 'ROUTE 66', 'English', true],
  ['open 12 hours', 'OPEN 24 HOURS', 'English', false],
  ['open hours', 'OPEN 24 HOURS', 'English', false],
  ['open twenty hours', 'OPEN 24 HOURS', 'English', false],
  ['open twenty four hours', 'OPEN 24 HOURS', 'English', true],
  ['7 wonders', 'SEVEN WONDERS', 'English', true],
  ['8 wonders', 'SEVEN WONDERS', 'English', false],
  ['a hundred and one dogs', '101 DOGS', 'English', true],
  ['room one oh one', 'ROOM 101', 'English', true],
  ['class of nineteen ninety-nine', 'CLASS OF 1999', 'English', true],
  ['the twenty first floor', 'THE 21ST FLOOR', 'English', true],
  ['the eighties', "THE '80S", 'English', true],
  ['20000 leagues', '20,000 LEAGUES', 'English', true],
  ['twenty thousand leagues', '20,000 LEAGUES', 'English', true],
  ['r two d two', 'R2-D2', 'English', true],
  ['1 de mayo', '1º DE MAYO', 'Spanish', true],
  [`0th ${'9'.repeat(290)}`, '5 STARS', 'English', false],
  ['red kites', 'RED KITE', 'English', false],
  ['manana', 'MAÑANA', 'Spanish', false],
  ['σοφος', 'ΣΟΦΌΣ', 'Greek', true],
])('%j as the solution of %j in %s: %s', (guess, answer, language, isRight) => {
  expect(isSolution(guess, answer, alphabetOf(language))).toBe(isRight)
})

test.each([
  ['es', 'Spanish', 'los siete enanitos', 'LOS 7 ENANITOS', true],
  ['es', 'Spanish', 'los ocho enanitos', 'LOS 7 ENANITOS', false],
  ['es', 'Spanish', 'las 1001 noches', 'LAS MIL Y UNA NOCHES', true],
  ['es', 'Spanish', 'veintidos dias', '22 DÍAS', true],
  ['es', 'Spanish', 'veinte mil leguas', '20.000 LEGUAS', true],
  ['es', 'Spanish', 'primero de mayo', '1º DE MAYO', true],
  ['es', 'Spanish', 'sal y pimienta', 'SAL & PIMIENTA', true],
  ['es', 'English', 'seven wonders', '7 WONDERS', true],
  ['en', 'Spanish', 'los siete enanitos', 'LOS 7 ENANITOS', false],
  ['fr', 'French', 'en quatre-vingts jours', 'EN 80 JOURS', true],
  ['fr', 'French', 'vingt mille lieues', '20 000 LIEUES', true],
  ['fr', 'French', 'le premier mai', 'LE 1ER MAI', true],
  ['fr', 'French', 'les mille et une nuits', 'LES 1001 NUITS', true],
  ['de', 'German', 'fünf vor zwölf', '5 VOR 12', true],
  ['de', 'German', 'dreißig Grad', '30 GRAD', true],
  ['de', 'German', 'tausendundeine Nacht', '1001 NACHT', true],
  ['de', 'German', 'der dritte Advent', 'DER 3. ADVENT', true],
  ['de', 'German', 'Sommer neunzehnhundertneunzig', 'SOMMER 1990', true],
  ['it', 'Italian', 'quarantaquattro gatti', '44 GATTI', true],
  ['it', 'Italian', 'le mille e una notte', 'LE 1001 NOTTE', true],
  ['pl', 'Polish', 'dwie wieże', '2 WIEŻE', true],
  ['pl', 'Polish', 'sto lat', '100 LAT', true],
  ['pl', 'Polish', 'dwieście lat', '100 LAT', false],
])('a show in %s with the %s alphabet takes %j for %j: %s', (language, alphabet, guess, answer, isRight) => {
  expect(isSolution(guess, answer, alphabetOf(alphabet), language)).toBe(isRight)
})

test.each([
  [{ vowels: 'AЖ' }, 'Every vowel must be one of the letters.'],
  [{ given: 'Ж' }, 'Every free letter must be one of the letters.'],
  [{ given: 'BCDFGHJKLMN' }, 'The board has room for 10 free letters.'],
  [{ given: '' }, 'The bonus round needs a free letter.'],
  [{ given: 'AEIOU' }, 'The bonus round needs a vowel that is not free.'],
  [{ letters: 'AEIOURSTLNBCD' }, 'The bonus round needs 4 consonants that are not free.'],
])('an alphabet with %j could not be played, and is refused', (change, message) => {
  expect(alphabetSchema.safeParse({ ...LIBRARY.alphabet, ...change }).error.issues).toMatchObject([{ message }])
})
