import { expect, test } from 'vitest'
import { read } from './testing/read'
import { workbook } from './testing/workbook'

const HEADER = ['Category', 'Puzzle']

test.each([true, false])('a sheet keeps its real row numbers (inline strings: %s)', async (inline) => {
  const rows = [
    ['Quiz night'],
    [],
    ['', 'No', ...HEADER],
    ['', 1, 'Food & Drink', 'Crème brûlée'],
    [],
    ['', 2, 'Title', 1984],
    ['', 3, 1990, 'Dial-up'],
    ['', 4, 'Thing', '#REF!'],
  ]
  const { listed, causes, table } = await read(workbook({ Sheet1: rows }, { inline }), {}, 'misleading.csv')
  expect(listed).toEqual(['Food & Drink: CRÈME BRÛLÉE', '1990: DIAL-UP'])
  expect(causes).toEqual(['6: its answer has no letter to hide', '8: a formula in it has failed'])
  expect(table).toMatchObject({ hasHeader: true, answerColumn: 3, categoryColumn: 2 })
  expect(table).not.toHaveProperty('separator')
})

test('styled runs, formulas, escapes and prefixed tags give their text', async () => {
  const strings = [
    '<r><t xml:space="preserve">Top </t></r><r><t>hat</t></r><rPh><t>guide</t></rPh>',
    '<t>Up_x000D_\nhigh</t>',
  ]
  const rows = `<row><c t="s"><v>0</v></c></row><row><c t="s"><v>1</v></c></row>
    <x:row><x:c t="str"><x:f>A1&amp;"s"</x:f><x:v>Salt &amp; pepper</x:v></x:c><x:c s="1"/></x:row>`
  const { pack } = await read(workbook({ Sheet1: rows }, { strings }))
  expect(pack.puzzles.map(({ answer, typed = answer }) => typed)).toEqual(['TOP HAT', 'UP\nHIGH', 'SALT & PEPPER'])
})

test('every sheet of puzzles is read by its own header, and the others are named', async () => {
  const { listed, causes, notes } = await read(
    workbook({
      Welcome: [['Fill in the next tab']],
      First: [HEADER, ['Thing', 'Top hat']],
      Empty: [],
      Second: [HEADER.toReversed(), ['Sandy beach', 'Place'], ['42', 'Thing']],
      '(Old)': [HEADER, ['Thing', 'Old boot']],
    }),
  )
  expect(listed).toEqual(['Thing: TOP HAT', 'Place: SANDY BEACH'])
  expect(causes).toEqual(['3: its answer has no letter to hide (sheet Second)'])
  expect(notes).toEqual([
    'Skipped the sheet "Welcome", which has no column of answers.',
    'Skipped the sheet "(Old)", which is hidden.',
  ])
})

test('among several sheets, a name is the category or the round', async () => {
  const { listed, pack } = await read(
    workbook({ Animals: [['Red fox']], Bonus: [['Settle the score at last']], Sheet3: [['Hello']] }),
  )
  expect(listed).toEqual(['Animals: RED FOX', 'Phrase: SETTLE THE SCORE AT LAST', 'Phrase: HELLO'])
  expect(pack.puzzles[1].suits).toEqual(['bonus'])
})
