import { expect, test } from 'vitest'
import { read } from './testing/read'

const ROWS = 'Food,CRÈME BRÛLÉE\nPhrase,"YES, IT\'S TRUE"\n'
const CLEAN = `category,answer\n${ROWS}`
const SWAPPED = 'CRÈME BRÛLÉE,Food\n"YES, IT\'S TRUE",Phrase\n'

test.each([
  ['clean', CLEAN],
  ['with a BOM', `\ufeff${CLEAN}`],
  ['with CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['with CR', CLEAN.replaceAll('\n', '\r')],
  ['in UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['in big-endian UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16()],
  ['in Windows-1252', Buffer.from(CLEAN.replace("'", '\x92'), 'latin1')],
  ['with loose accents', CLEAN.normalize('NFD')],
  ['with title lines and empty rows', `My quiz\n\n${CLEAN.replace('\nPhrase', '\n,\n\nPhrase')}`],
  ['with a padded title that has a comma', `Quiz night,\nFriday, 8 pm\n${CLEAN}`],
  ['with a title and no header', `Quiz night\n${ROWS}`],
  ['with trailing notes', `${CLEAN}\nAsk Sam before Friday\nTotal,2`],
  ['with a trailing note under the answers', `answer,category\n${SWAPPED}Source: our club`],
  ['with comments', `# Ours, all ours\n${CLEAN.replace('\nPhrase', '\n# The hard one\nPhrase')}`],
  ['with a repeated header and row', CLEAN + CLEAN],
  ['with a repeated header in another order', `${CLEAN}Answer,Category\n${SWAPPED}`],
  ['with its header in the middle', ROWS.replace('\n', '\ncategory,answer\n')],
  ['with a line break in a cell', CLEAN.replace(', IT', ',\nIT')],
  ['with spaces around its cells', 'category, answer\nFood, CRÈME BRÛLÉE \nPhrase, "YES, IT\'S TRUE" \n'],
  ['with semicolons, other columns and any case', 'No;ANSWER;Category\n1; crème  brûlée;Food\n2;Yes, it’s true;Phrase'],
  ['with tabs', "Category\tPuzzle\nFood\tCRÈME BRÛLÉE\nPhrase\tYES, IT'S TRUE"],
  ['with pipes and no header', "Food|CRÈME BRÛLÉE\nPhrase|YES, IT'S TRUE"],
  ['in Markdown', "| Category | Puzzle |\n|---|:--|\n| Food | CRÈME BRÛLÉE |\n| Phrase | YES, IT'S TRUE |"],
  ["with Excel's sep= line", "sep=;\nFood;CRÈME BRÛLÉE\nPhrase;YES, IT'S TRUE"],
  ['with no header', ROWS],
  ['with no header and the answer first', SWAPPED],
  ['with no header and other columns', '1,2024-01-05,Food,CRÈME BRÛLÉE\n2,2024-01-06,Phrase,"YES, IT\'S TRUE"'],
  ['with no header, typed with spaces', "Food, crème brûlée\nPhrase, Yes, it's true"],
  ['with curled quotes around a cell', CLEAN.replace('"', '“').replace('"', '”')],
  ['with entities among semicolons', 'Food;CR&Egrave;ME BR&UCIRC;L&#201;E\nPhrase;YES, IT&rsquo;S&nbsp;TRUE'],
  ['with styling', CLEAN.replace('Food', '**Food**').replace('YES', '\x1b[32mYES')],
  ['with a stray NUL', CLEAN.replace('E B', 'E\0 B')],
  ['in a code fence', '```csv\n' + CLEAN + '```'],
  ['with longer headings', `Puzzle #,Category Name,Puzzle Text (capitals)\n${ROWS.replace(/^(?=.)/gm, '7,')}`],
  ['with French headings', `Catégorie,Réponse\n${ROWS}`],
  ['with German headings', `Lösung,Kategorie\n${SWAPPED}`],
  ['with "Title" as a heading', `Title,Answer\n${ROWS}`],
  ['with key and value', `key,value\n${ROWS}`],
  ['with "Phrase" as a heading', `Phrase,Topic\n${SWAPPED}`],
  ['with unknown headings over numbers', `Sija,Luokka,Lause\n${ROWS.replace(/^(?=.)/gm, '7,')}`],
])('a table %s', async (_form, content) => {
  expect(await read(content, {}, 'misleading.json')).toMatchObject({
    listed: ['Food: CRÈME BRÛLÉE', "Phrase: YES, IT'S TRUE"],
    problems: [],
    doubts: [],
  })
})

test('each row that is left out is named by line and cause, and takes no other with it', async () => {
  const rows = [
    'Thing,',
    'Thing,ANTIDISESTABLISHMENT',
    'Thing,1234',
    'Thing,ДОМ',
    ',HAT',
    'Phrase,YES, PLEASE',
    'Thing,"OPEN',
    'Thing,CAT',
    'Thing,"DOG"',
    'Thing,"TWO\nLINES"',
    'Thing,"STRAY',
    'Thing,MOP',
    'Thing,PIZZA 12"',
    'Phrase,"BOO" SHE SAID',
  ]
  const { listed, causes, problems } = await read(['category,answer', ...rows].join('\n'))
  expect(listed).toEqual([
    'Phrase: HAT',
    'Thing: CAT',
    'Thing: DOG',
    'Thing: TWO LINES',
    'Thing: MOP',
    'Thing: PIZZA 12"',
    'Phrase: "BOO" SHE SAID',
  ])
  expect(causes).toEqual([
    '2: it has no answer',
    '3: its answer does not fit the board: a word needs 20 tiles, and a row has 14',
    '4: its answer has no letter to hide',
    '5: "Д" is not a letter that can be called',
    '7: it has more cells than the header; put quotes around text that holds ","',
    '8: a quote is not closed',
    '13: a quote is not closed',
  ])
  expect(problems[4].text).toBe('YES, PLEASE')
})

test('rows with no answer are one problem', async () => {
  const { causes } = await read('answer,category,date\nHAT,Thing,1\n,,2\n,,3\nMOP,Thing,4\n,Thing,5')
  expect(causes).toEqual(['3: 3 rows have no answer: lines 3-4, 6'])
})

test('what is skipped, merged or assumed is noted', async () => {
  const { notes, pack } = await read('Our quiz\ncategory,answer\n,HAT\nThing,hat\ncategory,answer', {}, 'Our quiz.csv')
  expect(pack.name).toBe('Our quiz')
  expect(notes).toEqual([
    'Skipped as a title, header or note: lines 1, 5.',
    'Merged 1 duplicate.',
    'Gave the category "Phrase" to 1 puzzle with none.',
  ])
})

test.each([
  ['Phrase,TOP OF THE MORNING\nThing,HAT', 2],
  ['Thing,PUZZLE\nThing,HAT', 2],
  ['Title,CLUE\nThing,HAT', 2],
  ['Thing,HAT\nTitle,CLUE\nPhrase,TOPIC', 3],
  ['Thing,CAT', 1],
])('no puzzle of %j is taken for a header', async (content, count) => {
  expect((await read(content)).listed).toHaveLength(count)
})

test.each(['Puzzle,Category,Round\n', ''])(
  'a round column sets the suits, and repeats unite them (%j)',
  async (header) => {
    const rows = ['HAT,Thing,T1', 'MOP,Thing,R3*', 'CAP,Thing,BR', 'HAT,Place,Bonus Round', 'JUG,Thing,toss-up/round']
    const { pack } = await read(header + rows.join('\n'))
    expect(pack.puzzles.map(({ category, suits }) => [category, ...suits].join())).toEqual([
      'Thing,toss-up,bonus',
      'Thing,round',
      'Thing,bonus',
      'Thing,toss-up,round',
    ])
  },
)

test('under a header, a column of few values is taken for the categories, with a doubt', async () => {
  const { listed, table } = await read('Puzzle,Shelf\nHAT,Wear\nCAP,Wear\nPEAR,Eat\nFIG,Eat')
  expect(listed).toEqual(['Wear: HAT', 'Wear: CAP', 'Eat: PEAR', 'Eat: FIG'])
  expect(table.doubt).toContain('column 2 for the categories')
})

const CLUES = 'al mare;un castello di sabbia\nin cucina;pentole e padelle\nd inverno;la neve sui tetti'

test('an ambiguous guess is stated, and the host can swap it', async () => {
  const guessed = await read(CLUES)
  expect(guessed.listed[0]).toBe('al mare: UN CASTELLO DI SABBIA')
  expect(guessed.table).toMatchObject({
    separator: ';',
    hasHeader: false,
    columns: [{ heading: 'Column 1', samples: ['al mare', 'in cucina', 'd inverno'] }, { heading: 'Column 2' }],
    doubt:
      'The columns are ambiguous: column 2 was taken for the answers and column 1 for the categories. Which goes on the board?',
  })
  const swapped = await read(CLUES, { answerColumn: 0, categoryColumn: 1 })
  expect(swapped.listed[0]).toBe('un castello di sabbia: AL MARE')
  expect(swapped.table.doubt).toBeNull()
})

test.each([
  [CLUES, { hasHeader: true }, 'in cucina: PENTOLE E PADELLE'],
  [CLUES, { answerColumn: 0 }, 'un castello di sabbia: AL MARE'],
  [CLUES, { categoryColumn: null, category: 'Italia' }, 'Italia: UN CASTELLO DI SABBIA'],
  [CLUES, { separator: null }, 'Phrase: AL MARE;UN CASTELLO DI SABBIA'],
  [CLEAN, { hasHeader: false }, 'category: ANSWER'],
  [CLEAN, { answerColumn: 0, categoryColumn: 1 }, 'CRÈME BRÛLÉE: FOOD'],
])('choices override every guess: %j %j', async (content, choices, first) => {
  expect((await read(content, choices)).listed[0]).toBe(first)
})

test('a table with no playable row is still read, so that its columns can be changed', async () => {
  expect(await read('category,answer\n')).toMatchObject({ listed: [], causes: [] })
  expect(await read('category,answer\nThing,\n')).toMatchObject({ listed: [], causes: ['2: it has no answer'] })
})

test('HTML tags come off, and a sign that is no tag stays', async () => {
  expect((await read('category,answer\n<i>Thing</i>,A <b>hat</b> < a &lt;b&gt;')).listed).toEqual([
    'Thing: A HAT < A <B>',
  ])
})
