import { BOARD_COLUMNS } from '@shared/vocabulary'
import { expect, test } from 'vitest'
import { answerOf, EMPTY_DRAFT, pick, step } from '../../common/tiles/draft'
import { KeyReader, PADDING } from './key-reader'

/** An underscore is a hidden tile, and a bar ends a row. */
const tilesOf = (board) =>
  board.split('|').flatMap((text, row) =>
    [...text].flatMap((character, column) => {
      const index = row * BOARD_COLUMNS + column
      return character === ' ' ? [] : character === '_' ? { index, shown: false } : { index, shown: true, character }
    }),
  )

function typist(board) {
  let [tiles, draft, reader, value] = [tilesOf(board), EMPTY_DRAFT, new KeyReader(), PADDING]
  const change = (next) => void (draft = reader.read((value = next), draft, tiles))
  const move = (next) => void ([draft, reader, value] = [next, new KeyReader(), PADDING])
  return {
    /** `<` is a backspace. */
    type: (keys) => [...keys].forEach((key) => change(key === '<' ? value.slice(0, -1) : value + key)),
    rewrite: (old, word) => change(value.slice(0, value.length - old.length) + word),
    tap: (index) => move(pick(draft, { index })),
    arrow: (by) => move(step(draft, tiles, by)),
    turn: (next) => void (tiles = tilesOf(next)),
    answer: () => answerOf(draft, tiles),
  }
}

test.each([
  ['only what is missing', '__E_E _F|C___', 'picoake', 'PIECE OF CAKE'],
  ['the whole answer', '__E_E _F|C___', 'piece of cake', 'PIECE OF CAKE'],
  ['the whole answer with no spaces', '__E_E _F|C___', 'pieceofcake', 'PIECE OF CAKE'],
  ['what is missing, with spaces', '__E_E _F|C___', 'pic o ake', 'PIECE OF CAKE'],
  ['from the first word with a gap', 'THE C__', 'cat', 'THE CAT'],
  ['a double letter of which one shows', '__L__', 'hello', 'HELLO'],
  ['a missing letter that also shows further back', 'BAN_NA', 'a', 'BANANA'],
  ['a space, past the rest of a word', '____ ___', 'a bc', 'A___ BC_'],
  ['punctuation and digits, typed', '__’_ 4 __-__', "it's 4 me-ow", 'IT’S 4 ME-OW'],
  ['a space for a hyphen', '____-___', 'well fed', 'WELL-FED'],
  ['a shown letter without its accent', 'É_É _', 'ete a', 'ÉTÉ A'],
  ['an ß', 'ST_A___', 'straße', 'STRASSE'],
  ['Greek', '_Α__', 'γάτα', 'ΓΑΤΑ'],
  ['too much', '__', 'abcd', 'AB'],
  ['an emoji', '__', 'a😀b', 'AB'],
  ['backspaces over shown tiles', '__E_E _F', 'piece o<<x', 'PIEXE _F'],
  ['more backspaces than letters', '__', 'a<<<b', 'B_'],
  ['a wide row that runs into the next', '______________|__', 'abcdefghijklmn op', 'ABCDEFGHIJKLMN OP'],
])('typing %s', (_, board, keys, answer) => {
  const guest = typist(board)
  guest.type(keys)
  expect(guest.answer()).toBe(answer)
})

test.each([
  ['behind the cursor', 'P__E_', 'ck', 'PICEK'],
  ['under the cursor, as its letter is typed', 'P_A__', 'ano', 'PIANO'],
  ['under the cursor, and is left out', 'P_A__', 'no', 'PIANO'],
])('a tile that turns %s moves nothing', (_, board, rest, answer) => {
  const guest = typist('_____')
  guest.type('pi')
  guest.turn(board)
  guest.type(rest)
  expect(guest.answer()).toBe(answer)
})

test('a tile that turns under the cursor, beyond a shown one, still takes its letter', () => {
  const guest = typist('_I___')
  guest.type('p')
  guest.turn('_IA__')
  guest.type('ano')
  expect(guest.answer()).toBe('PIANO')
})

test('a word that the keyboard rewrites is typed again from its start', () => {
  const guest = typist('___ _A__')
  guest.type('teh')
  guest.rewrite('teh', 'the ')
  guest.type('cafe')
  guest.rewrite('e', 'é')
  expect(guest.answer()).toBe('THE CAFÉ')
})

test('a tapped tile is typed over, or cleared where it stands', () => {
  const guest = typist('_____')
  guest.type('pxaxo')
  guest.tap(1)
  guest.type('i')
  guest.tap(3)
  guest.type('<')
  expect(guest.answer()).toBe('PIA_O')
  guest.arrow(1)
  guest.type('s')
  guest.arrow(-1)
  guest.arrow(-1)
  guest.type('n')
  expect(guest.answer()).toBe('PIANS')
})

test('a pasted answer fills the tiles from the start, wherever the cursor is', () => {
  const guest = typist('__E_E _F|C___')
  guest.tap(6)
  guest.rewrite('', ' Piece of cake!')
  expect(guest.answer()).toBe('PIECE OF CAKE')
})
