import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { read } from './testing/read'
import { wordDocument, workbook, zipOf } from './testing/workbook'

/** LibreOffice 7.4 saved these. */
const saved = (name) => readFileSync(`main/content/import/testing/libreoffice/${name}`)

test.each(['quiz.xlsx', 'quiz.ods'])(
  '%s gives its merged category to ten rows, and dates as they are shown',
  async (name) => {
    const { listed, causes, notes, doubts, pack } = await read(saved(name))
    expect(listed.slice(0, 10).filter((each) => each.startsWith('Birds: '))).toHaveLength(10)
    expect(listed.slice(9)).toEqual([
      'Birds: LITTLE EGRET',
      'Dates: JULY 4',
      'Jul-69: MOON LANDING',
      'Food: CRÈME BRÛLÉE',
      'Food: SALT & PEPPER',
    ])
    expect([pack.puzzles[0].hint, pack.puzzles[1].hint, pack.puzzles.at(-1).typed]).toEqual([
      'Hunts by night',
      undefined,
      'SALT &\nPEPPER',
    ])
    expect(causes).toEqual(['18: its answer has no letter to hide (sheet Sheet1)'])
    expect(notes).toEqual([
      'Sheet Sheet1: Skipped as a title, header or note: line 1.',
      'Skipped the sheet "Old", which is hidden.',
    ])
    expect(doubts).toEqual([])
  },
)

test("a document's paragraphs are a list under its headings", async () => {
  expect(await read(saved('paragraphs.docx'))).toMatchObject({
    listed: [
      'On the farm: HAY BALE',
      'On the farm: MUDDY BOOTS',
      'At the seaside: ROCK POOL',
      'At the seaside: SAND CASTLE',
      'At the seaside: BEACH HUT',
    ],
    problems: [],
    doubts: [],
  })
})

test("a document's table is read, and the sentence above it is not", async () => {
  const { listed, pack, doubts, notes } = await read(saved('table.docx'))
  expect(listed).toEqual(['Saludos: BUENOS DÍAS', 'Saludos: HASTA MAÑANA', 'Comida: TENGO HAMBRE'])
  expect(pack.puzzles.map(({ hint }) => hint)).toEqual(['Before noon', 'See you tomorrow', 'Said before lunch'])
  expect([doubts, notes[0]]).toEqual([[], 'Skipped the part "Text", which has no column of answers.'])
})

test('deleted text, text boxes and tab stops in a document are no part of a phrase', async () => {
  const stops = '<w:pPr><w:tabs><w:tab w:pos="7"/></w:tabs></w:pPr>'
  const box = '<w:r><w:txbxContent><w:p><w:r><w:t>Name</w:t></w:r></w:p></w:txbxContent></w:r>'
  const runs =
    '<w:r><w:t>Top </w:t></w:r><w:del><w:r><w:delText>coat</w:delText></w:r></w:del><w:r><w:t>hat</w:t></w:r>'
  expect((await read(wordDocument(`<w:p>${stops}${box}${runs}</w:p>`))).listed).toEqual(['Phrase: TOP HAT'])
})

test("Excel's own date formats need no entry in the styles", async () => {
  const styles = '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>'
  const book = workbook({ One: '<row><c s="1"><v>46147</v></c></row>' }, { more: { 'xl/styles.xml': styles } })
  expect((await read(book)).listed).toEqual(['Phrase: 5-MAY'])
})

const spreadsheet = (rows) =>
  zipOf({ mimetype: 'application/vnd.oasis.opendocument.spreadsheet', 'content.xml': `<a><table>${rows}</table></a>` })

test('a million empty rows of an ODS cost nothing, and as many full ones are refused', async () => {
  const row = (count, cell) => `<table-row number-rows-repeated="${count}">${cell}</table-row>`
  const [hat, empty] = ['<table-cell><p>Hat</p></table-cell>', '<table-cell number-columns-repeated="16384"/>']
  expect((await read(spreadsheet(row(1, hat + empty) + row(1e12, empty)))).listed).toEqual(['Phrase: HAT'])
  await expect(read(spreadsheet(row(1e12, hat)))).rejects.toThrow('more than 500,000 rows')
  const wide = '<table-cell number-columns-repeated="999999999"><p>Hat</p></table-cell>'
  await expect(read(spreadsheet(row(1, wide)))).rejects.toThrow('more than 1,000 columns')
})

test('a sheet that may hold puzzles is left out with a question, and each sheet can have its own columns', async () => {
  const book = workbook({
    First: [
      ['Category', 'Answer'],
      ['Thing', 'Hat'],
    ],
    Spare: [['Kite'], ['Drum'], ['Yo-yo']],
    Third: [['Place', 'Rome']],
  })
  const { listed, doubts } = await read(book)
  expect([listed, doubts.map(({ message }) => message)]).toEqual([
    ['Thing: HAT', 'Place: ROME'],
    ['The sheet "Spare" was left out. Does it hold puzzles?'],
  ])
  const answered = await read(book, {
    ...doubts[0].options[1].choices,
    bySheet: { 2: { columns: ['answer', 'category'] } },
  })
  expect(answered).toMatchObject({
    listed: ['Thing: HAT', 'Spare: KITE', 'Spare: DRUM', 'Spare: YO-YO', 'Rome: PLACE'],
    doubts: [],
  })
})
