import { expect, test } from 'vitest'
import { read } from './testing/read'

const FIELDS = "1,MIND,THE,GAP,6,MOTHER'S,DAY,LUNCH"

test.each([
  ['on one line', `${FIELDS}\r\n`],
  ['with a record a line', FIELDS.replace(',6', '\r6')],
  ['with a field a line', FIELDS.replaceAll(',', '\n')],
  ['quoted, padded and in lower case', FIELDS.toLowerCase().replace(/[^,]+/g, ' "$&" ')],
  ['with an end-of-file mark', `${FIELDS}\r\n\x1a\0\0`],
  ['under a title', `Our puzzles\n${FIELDS}`],
])('DTA %s', async (_form, content) => {
  expect(await read(content, {}, 'misleading.csv')).toMatchObject({
    form: 'DTA',
    listed: ['Phrase: MIND THE GAP', "Event: MOTHER'S DAY LUNCH"],
    problems: [],
  })
})

test('a bad record does not shift the others', async () => {
  const { listed, causes } = await read(
    '3,TOP,HAT\n9,ODD,ONE,OUT\n3,A,VERY,BIG,DOG\n4,END,OF,PIER\nLOST,ITS,TYPE',
    {},
    'A.DTA',
  )
  expect(listed).toEqual(['Place: END OF PIER'])
  expect(causes).toEqual([
    '1: it has 2 words, and a DTA record has 3',
    '2: its type is not from 1 to 6',
    '3: it has 4 words, and a DTA record has 3',
    '5: it does not start with a type',
  ])
})

test.each([
  '1,Thing,UMBRELLA,easy\n2,Place,LIBRARY,hard',
  'id,category,answer,level\n1,Kit,UMBRELLA,easy\n2,Town,LIBRARY,hard',
])('a numbered table is not DTA: %j', async (content) => {
  const { pack } = await read(content)
  expect(pack.puzzles.map(({ answer }) => answer)).toEqual(['UMBRELLA', 'LIBRARY'])
})
