import { expect, test } from 'vitest'
import { read } from './testing/read'
import { workbook } from './testing/workbook'

const skipped = (where) => `Skipped as a title, header or note: ${where}.`

test.each([
  ['2001: A Space Odyssey', ['Phrase: 2001: A SPACE ODYSSEY']],
  ['1968: Olympics\n1969: Moon landing', ['Phrase: 1968: OLYMPICS', 'Phrase: 1969: MOON LANDING']],
  [
    '(500) Days of Summer\n9 - 5 job\nCatch - 22',
    ['Phrase: (500) DAYS OF SUMMER', 'Phrase: 9 - 5 JOB', 'Phrase: CATCH - 22'],
  ],
  [
    '1. Red fox\n2. 101 Dalmatians\n3. 2001: A Space Odyssey',
    ['Phrase: RED FOX', 'Phrase: 101 DALMATIANS', 'Phrase: 2001: A SPACE ODYSSEY'],
  ],
  ['1: Red fox\n2: Barn owl', ['Phrase: RED FOX', 'Phrase: BARN OWL']],
  ['120 - Red fox\n121 - Barn owl', ['Phrase: RED FOX', 'Phrase: BARN OWL']],
  ['Thing: Hat\nPlace: Rome\n2001: A Space Odyssey', ['Thing: HAT', 'Place: ROME', 'Phrase: 2001: A SPACE ODYSSEY']],
  ['1. Red fox, Animal\n2. Rome, Place', ['Animal: RED FOX', 'Place: ROME']],
  ['1. Animal,Red fox\n2. Place,Rome', ['Animal: RED FOX', 'Place: ROME']],
  ['Title,101 Dalmatians', ['Title: 101 DALMATIANS']],
  ['1,101 Dalmatians,Title', ['Title: 101 DALMATIANS']],
  ['Title,20,000 Leagues', ['Title: 20,000 LEAGUES']],
  ['Phrase,Ready, set, go', ['Phrase: READY, SET, GO']],
  ['Phrase, Ready, set, go', ['Phrase: READY, SET, GO']],
  ['Place,Paris, France\nPlace,Lima, Peru', ['Place: PARIS, FRANCE', 'Place: LIMA, PERU']],
  ['Ready, set, go,Phrase\nTop hat,Thing', ['Phrase: READY, SET, GO', 'Thing: TOP HAT']],
  ['Paris, France, Place\nTop hat, Thing', ['Place: PARIS, FRANCE', 'Thing: TOP HAT']],
  ['Thing, Hat, bonus, easy\nPlace, Rome, T1, hard', ['Thing: HAT', 'Place: ROME']],
  ['Author,Jane Austen\nThing,Hat\nPlace,Rome', ['Author: JANE AUSTEN', 'Thing: HAT', 'Place: ROME']],
  ['Author,Jane Austen\nAuthor,Mark Twain', ['Author: JANE AUSTEN', 'Author: MARK TWAIN']],
  ['Thing: Hat\nAuthor: Jane Austen', ['Thing: HAT', 'Author: JANE AUSTEN']],
  ['Category: Pets\nAnswer: Dog\nAnswer: Cat\nAnswer: Rat', ['Pets: DOG', 'Pets: CAT', 'Pets: RAT']],
  ['Topic: Pets\nDog\nCat', ['Pets: DOG', 'Pets: CAT']],
  ['Round\nSquare\nOval', ['Phrase: ROUND', 'Phrase: SQUARE', 'Phrase: OVAL']],
  ['Shape,Round\nThing,Hat\nPlace,Rome', ['Shape: ROUND', 'Thing: HAT', 'Place: ROME']],
  ['Pop quiz\n\nTop hat\n\nRed fox', ['Phrase: POP QUIZ', 'Phrase: TOP HAT', 'Phrase: RED FOX']],
  ['Bucket list,Thing\n\nRome,Place\nHat,Thing', ['Thing: BUCKET LIST', 'Place: ROME', 'Thing: HAT']],
])('%j is read whole', async (content, listed) => {
  expect(await read(content)).toMatchObject({ listed, problems: [], cautions: [], table: { doubt: null } })
})

test.each([
  ['Hello, world\nHello, Dolly\nTop hat', 'Phrase: HELLO, WORLD', 'taken for one phrase'],
  ['Food, glorious food\nReady, set, go\nTop hat', 'Phrase: FOOD, GLORIOUS FOOD', 'taken for one phrase'],
  ['Thing,Hat,Mop', 'Thing: HAT', 'ambiguous'],
  ['Pets,Dog\nToys,Kite', 'Pets: DOG', 'ambiguous'],
  ['Thing, Hat, worn\nPlace, Rome, a city\nFood, Pie, baked', 'Thing: HAT', 'ambiguous'],
  ['Pets, Old dog\nPets, Fat cat', 'Pets: OLD DOG', 'may be one phrase'],
  ['Thing,Hat,Worn on the head\nPlace,Rome,A city in Italy', 'Thing: HAT', 'column 2 was taken for the answers'],
])('the guess at %j is stated', async (content, first, doubt) => {
  const { listed, table } = await read(content)
  expect([listed[0], table.doubt]).toEqual([first, expect.stringContaining(doubt)])
})

test.each([
  ['Word,Definition\nCat,A small pet', ['A small pet: CAT'], skipped('line 1')],
  ['Category,Answer,Tags\nThing,Hat,old felt', ['Thing: HAT'], 'Not read: column 3.'],
  ['Solution\nMixture', ['Phrase: MIXTURE'], skipped('line 1')],
  ['\nToy,Puzzle\nFood,Pizza', ['Food: PIZZA'], skipped('line 2')],
  ['Break a leg\n1. Thing: Hat\n2. Place: Rome', ['Thing: HAT', 'Place: ROME'], skipped('line 1')],
  ['Quiz puzzles\nTop hat', ['Phrase: TOP HAT'], skipped('line 1')],
  ['Author: Ms Ode\nTop hat\nRed fox', ['Phrase: TOP HAT', 'Phrase: RED FOX'], skipped('line 1')],
  ['Our quiz,Ms Ode\n\nThing,Hat\nPlace,Rome', ['Thing: HAT', 'Place: ROME'], skipped('line 1')],
  [
    '1. Red fox\n101 Dalmatians\n2. Owl',
    ['Phrase: RED FOX', '101 Dalmatians: OWL'],
    'Taken for a heading over the rows below: line 2.',
  ],
])('the part of %j that is no puzzle is named', async (content, listed, caution) => {
  expect(await read(content)).toMatchObject({ listed, problems: [], cautions: [caution] })
})

test('a first phrase above numbers is no header', async () => {
  expect((await read('Top hat\n1984\n2001')).listed).toEqual(['Phrase: TOP HAT'])
})

test.each([
  [[['Puzzles for Friday'], [], ['Top hat'], ['Red fox']], 'line 1'],
  [[['Puzzles for Friday'], ['Phrase'], ['Top hat'], ['Red fox']], 'lines 1-2'],
  [[[], ['Year 4'], ['Top hat', 'Phrase'], ['Red fox', 'Phrase']], 'line 2'],
])('the title of the sheet %j is skipped, and named', async (rows, where) => {
  expect(await read(workbook({ Sheet1: rows }))).toMatchObject({
    listed: ['Phrase: TOP HAT', 'Phrase: RED FOX'],
    cautions: [skipped(where)],
  })
})
