import { expect, test } from 'vitest'
import { alphabetNamed, read } from './testing/read'

test.each([
  ['bare', 'Top hat\nReady, set, go\n\n10 green bottles'],
  ['with bullets', '- Top hat\n* Ready, set, go\n•\t10 green bottles'],
  ['with numbers', '1. Top hat\n2) Ready, set, go\n3. 10 green bottles'],
  ['pasted from a word processor', '1.\tTop hat\n2.\tReady, set, go\n3.\t10 green bottles'],
  ['indented', '\tTop hat\n\tReady, set, go\n\t10 green bottles'],
  ['as one quoted column', 'Puzzle\nTop hat\n"Ready, set, go"\n10 green bottles'],
  ['as a column with empty ones beside it', 'Top hat,,,\n"Ready, set, go",,,\n10 green bottles,,,'],
  ['with a title and a note', 'Puzzles for Friday\n\nTop hat\nReady, set, go\n10 green bottles\n\nSource: our club'],
  ['with a title and a heading', 'Friday\n\nAnswer\nTop hat\nReady, set, go\n10 green bottles'],
])('a list %s', async (_form, content) => {
  expect(await read(content)).toMatchObject({
    listed: ['Phrase: TOP HAT', 'Phrase: READY, SET, GO', 'Phrase: 10 GREEN BOTTLES'],
    problems: [],
  })
})

test.each([
  'Animals: Red fox\nAnimals: Lions, tigers\nPlaces: Paris, France',
  '1. Animals - Red fox\n2. Animals – Lions, tigers\n3. Places - Paris, France',
  'Red fox - Animals\nLions, tigers - Animals\nParis, France - Places',
  'Animals:\nRed fox\nLions, tigers\nPlaces:\nParis, France',
  '# Our quiz\n\n## Animals\n- Red fox\n- Lions, tigers\n\n## Places\n- Paris, France',
  '[Animals]\nRed fox\nLions, tigers\n[Places]\nParis, France',
  'Category: Animals\nRed fox\nLions, tigers\nCategory: Places\nParis, France',
  'Animals\n- Red fox\n- Lions, tigers\nPlaces\n- Paris, France',
  'Animals\n=======\nRed fox\nLions, tigers\n\nPlaces\n------\nParis, France',
  'Animals\nRed fox\nLions, tigers\n\nPlaces\nParis, France',
  'Category: Animals\nAnswer: Red fox\n\nCategory: Animals\nAnswer: Lions, tigers\n\nCategory: Places\nAnswer: Paris, France',
  'Puzzle: Red fox\nCategory: Animals\nPuzzle: Lions, tigers\nCategory: Animals\nPuzzle: Paris, France\nCategory: Places',
  'Here are the puzzles:\n\n1. **Animals:** Red fox\n2. **Animals**: Lions, tigers\n3. **Places:** Paris, France',
])('a list with categories: %j', async (content) => {
  expect(await read(content)).toMatchObject({
    listed: ['Animals: RED FOX', 'Animals: LIONS, TIGERS', 'Places: PARIS, FRANCE'],
    problems: [],
  })
})

test.each([
  [
    'Thing: Top hat\nBreak a leg\nTitle: Cats: The Musical',
    ['Thing: TOP HAT', 'Phrase: BREAK A LEG', 'Title: CATS: THE MUSICAL'],
  ],
  ['Lunch at 12:30\nTea at 4:15', ['Phrase: LUNCH AT 12:30', 'Phrase: TEA AT 4:15']],
  ['Cats: The Musical\nTop hat\nRed fox', ['Phrase: CATS: THE MUSICAL', 'Phrase: TOP HAT', 'Phrase: RED FOX']],
  ['1,000 thanks\n20,000 leagues', ['Phrase: 1,000 THANKS', 'Phrase: 20,000 LEAGUES']],
  ['Hello, world', ['Phrase: HELLO, WORLD']],
  [
    '#1 fan\nNote to self\nTotal eclipse\nMade by hand',
    ['Phrase: #1 FAN', 'Phrase: NOTE TO SELF', 'Phrase: TOTAL ECLIPSE', 'Phrase: MADE BY HAND'],
  ],
  ['Cat\nDog\nCow', ['Phrase: CAT', 'Phrase: DOG', 'Phrase: COW']],
  ['Music\nDance', ['Phrase: MUSIC', 'Phrase: DANCE']],
  ['Created by magic\nTop hat\nPage 3 news', ['Phrase: CREATED BY MAGIC', 'Phrase: TOP HAT', 'Phrase: PAGE 3 NEWS']],
])('nothing is cut from %j', async (content, listed) => {
  expect((await read(content)).listed).toEqual(listed)
})

test('commas that may part columns are kept, with a doubt', async () => {
  const { listed, table } = await read('Paris, France\nLima, Peru', { category: 'On the Map' })
  expect(listed).toEqual(['On the Map: PARIS, FRANCE', 'On the Map: LIMA, PERU'])
  expect(table).toMatchObject({ separator: null, doubt: expect.stringContaining('one phrase') })
  expect((await read('Paris, France\nLima, Peru', { separator: ',', answerColumn: 0 })).listed[1]).toBe('Peru: LIMA')
})

test.each([
  ['Café crème\nÀ côté', 'English', undefined],
  ['El niño\nCanción', 'English', 'choose the Spanish alphabet'],
  ['Łódź\nKraków', 'English', 'choose the Polish alphabet'],
  ['Blåbär\nSmörgås', 'English', 'choose the Swedish alphabet'],
  ['Καλημέρα\nΘάλασσα', 'Greek', 'The Greek alphabet is used'],
  ['Добрый вечер\nЁлка', 'Russian', 'The Russian alphabet is used'],
  ['Україна\nДобрий вечір', 'Ukrainian', 'The Ukrainian alphabet is used'],
])('the alphabet of %j is %s', async (content, name, note) => {
  const { pack, listed, notes } = await read(Buffer.from(`\ufeff${content}`, 'utf16le'), { category: 'X' })
  expect(pack.alphabet).toEqual(alphabetNamed(name))
  expect(listed).toEqual(content.split('\n').map((line) => `X: ${line.toUpperCase()}`))
  expect(notes.filter((each) => each.includes('alphabet'))).toEqual(note ? [expect.stringContaining(note)] : [])
})

test("the host's alphabet is used, whatever the answers", async () => {
  const { pack, causes } = await read('Łódź\nДом\nКот', { alphabet: alphabetNamed('Polish') })
  expect(pack.alphabet).toEqual(alphabetNamed('Polish'))
  expect(causes).toHaveLength(2)
})
