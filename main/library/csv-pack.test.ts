import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { library, scratchFolder } from '../live/testing/studio'
import { readCsvPack } from './csv-pack'

function read(content) {
  const path = join(scratchFolder(), 'pack.csv')
  writeFileSync(path, content)
  const { puzzles, problems } = readCsvPack(path, library.alphabet)
  return { puzzles: puzzles.map(({ category, answer }) => `${category}: ${answer}`), problems }
}

const CLEAN = 'category,answer\nFood,CRÈME BRÛLÉE\nPhrase,"YES, IT\'S TRUE"\n'

test.each([
  ['clean', CLEAN],
  ['with a BOM', `\ufeff${CLEAN}`],
  ['with CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['with CR', CLEAN.replaceAll('\n', '\r')],
  ['in UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['in big-endian UTF-16 with no BOM', Buffer.from(CLEAN, 'utf16le').swap16()],
  ['in Windows-1252', Buffer.from(CLEAN.replace("'", '\x92'), 'latin1')],
  ['with loose accents', CLEAN.normalize('NFD')],
  ['with title lines and empty rows', `My quiz\n\n${CLEAN.replace('\nPhrase', '\n,\n\nPhrase')}`],
  ['with a repeated header and row', CLEAN + CLEAN],
  ['with a line break in a cell', CLEAN.replace(', IT', ',\nIT')],
  ['with spaces around its cells', 'category, answer\nFood, CRÈME BRÛLÉE \nPhrase, "YES, IT\'S TRUE" \n'],
  ['with semicolons, other columns and any case', 'No;ANSWER;Category\n1; crème  brûlée;Food\n2;Yes, it’s true;Phrase'],
  ['with tabs', "Category\tPuzzle\nFood\tCRÈME BRÛLÉE\nPhrase\tYES, IT'S TRUE"],
])('a pack %s', (_form, content) => {
  expect(read(content)).toEqual({ puzzles: ['Food: CRÈME BRÛLÉE', "Phrase: YES, IT'S TRUE"], problems: [] })
})

test('each row that is left out is named by line and cause, and takes no other with it', () => {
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
  ]
  expect(read(['category,answer', ...rows].join('\n'))).toEqual({
    puzzles: ['Thing: CAT', 'Thing: DOG'],
    problems: [
      { line: 2, message: 'it has no answer' },
      { line: 3, message: 'its answer does not fit rows of 12, 14, 14 and 12 tiles' },
      { line: 4, message: 'its answer has no letter to hide' },
      { line: 5, message: '"Д" is not a letter that can be called' },
      { line: 6, message: 'it has no category' },
      { line: 7, message: 'it has more cells than the header; put quotes around text that holds ","' },
      { line: 8, message: 'a quote is not closed' },
    ],
  })
})

test.each([
  ['', 'it is empty'],
  ['category,answer\n', 'it holds no puzzles'],
  ['Thing,CAT\n', 'it needs a header row with the columns "category" and "answer"'],
  ['category,answer\nThing,\n', 'no row can be played (line 2: it has no answer)'],
  ['PK\x03\x04\0\0', 'it is not text; save it as CSV'],
])('%j is refused: %s', (content, cause) => {
  expect(() => read(content)).toThrow(`pack.csv: ${cause}.`)
})
