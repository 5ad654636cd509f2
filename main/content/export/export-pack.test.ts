import fc from 'fast-check'
import { expect, test } from 'vitest'
import { checkPuzzle } from '../../engine/puzzle/puzzle'
import { alphabetNamed, read } from '../import/testing/read'
import { withoutRepeats } from '../packs/pack'
import { exportPack } from './export-pack'

function packOf(rows, alphabet = alphabetNamed('English')) {
  const checked = rows.map(([category, answer, suits, hint, note]) =>
    checkPuzzle({ category, answer, suits, hint, note }, alphabet),
  )
  return { name: 'Ours', alphabet, sealed: false, puzzles: withoutRepeats(checked.filter((each) => !each.problem)) }
}

async function readBack(pack, format) {
  const { pack: again, problems } = await read(exportPack(pack, format).text, {}, `Ours.${format}`)
  expect(problems).toEqual([])
  return again
}

const AWKWARD = [
  ['=SUM(A1)', '+ONE MORE', ['bonus']],
  ['-Minus', '@HOME', ['toss-up', 'round', 'bonus']],
  ["'Tis", "'TIS THE SEASON", []],
  ["'=Guarded", "'-ISH"],
  ['# Hash', '"YES", SHE SAID'],
  ['R&amp;B', 'A &lt; B'],
  ['Category', 'ANSWER'],
  ['<b>Bold</b>', '**STARS**'],
  ['Thing', 'A,B,C\nD,E,F\nG,H,I'],
  ['Hinted', 'HAT', ['round'], 'A <b>, "worn"', '=Say; this'],
  ['Total', 'MERRY-\nGO-ROUND'],
]

test.each(['json', 'csv'])('%s reads back the same', async (format) => {
  const custom = { letters: 'ABCDEÐÞRST', vowels: 'AE', given: 'Þ' }
  for (const pack of [
    packOf(AWKWARD),
    packOf([['Mad', 'Æbleskiver på bordet']], alphabetNamed('Danish')),
    packOf(
      [
        ['Φράση', 'Καλημέρα'],
        ['Μέρος', 'Θάλασσα'],
      ],
      alphabetNamed('Greek'),
    ),
    packOf([['Orð', 'Það']], custom),
  ]) {
    expect(pack.puzzles).not.toEqual([])
    expect(await readBack(pack, format)).toEqual(pack)
  }
})

test.each(['json', 'csv'])('any pack reads back the same from %s', async (format) => {
  const text = fc.string({
    unit: fc.constantFrom(...'AAbbé  ,;|:"\'=+-@#&/\n', '&amp;', 'Thing'),
    minLength: 1,
    maxLength: 12,
  })
  const rows = fc.array(fc.tuple(text, text, fc.subarray(['toss-up', 'round', 'bonus'])), { maxLength: 8 })
  const property = fc.asyncProperty(
    rows.map((each) => packOf(each)),
    async (pack) => {
      expect(await readBack(pack, format)).toEqual(pack)
    },
  )
  await fc.assert(property, { seed: 4, numRuns: 300 })
})

test('JSON keeps a pack sealed, and the others say that they cannot', async () => {
  const pack = { ...packOf([['Thing', 'HAT']]), name: 'Surprise', sealed: true }
  expect(await readBack(pack, 'json')).toEqual(pack)
  expect(exportPack(pack, 'csv').notes).toEqual([expect.stringContaining('Only JSON keeps a pack sealed')])
})

test('no cell of a CSV starts like a formula', () => {
  expect(exportPack(packOf(AWKWARD.slice(0, 2)), 'csv').text).toBe(
    `\ufeffCategory,Answer,Suits\r\n"'=SUM(A1)","'+ONE MORE",bonus\r\n"'-Minus","'@HOME",toss-up/round/bonus\r\n`,
  )
})

test('a CSV with semicolons reads back the same', async () => {
  const pack = packOf(AWKWARD)
  const { text } = exportPack(pack, 'csv', ';')
  expect(text).toMatch(/^\ufeffCategory;Answer;Suits;Hint;Note\r\n/)
  expect((await read(text, {}, 'Ours.csv')).pack).toEqual(pack)
})

test('DTA takes what it can hold, and reports the rest', async () => {
  const held = [
    ['Phrase', "'TIS THE SEASON"],
    ['People', 'THE NIGHT SHIFT'],
  ]
  const pack = packOf([...held, ['Food', 'HOT CROSS BUN'], ['Thing', 'TOP HAT'], ['Place', 'A PARIS CAFÉ']])
  expect(exportPack(pack, 'dta')).toEqual({
    text: "1,'TIS,THE,SEASON\r\n5,THE,NIGHT,SHIFT\r\n",
    count: 2,
    leftOut: [
      { answer: 'HOT CROSS BUN', message: 'the category is not one of Phrase, Person, Thing, Place, People, Event' },
      { answer: 'TOP HAT', message: 'the answer is not three words' },
      { answer: 'A PARIS CAFÉ', message: 'the answer has more than A to Z and the apostrophe' },
    ],
    notes: ['The 1988 program needs 60 puzzles, and this file has 2.'],
  })
  expect(await readBack(pack, 'dta')).toEqual(packOf(held))
})

test('a DTA of 60 needs no note, and reads back whatever its words', async () => {
  const word = (index) => 'ABCDEFGH'[index % 8] + 'ABCDEFGH'[index >> 3]
  const pack = packOf(Array.from({ length: 60 }, (_, index) => ['Thing', `CATEGORY ${word(index)} THING`]))
  expect(exportPack(pack, 'dta')).toMatchObject({ count: 60, notes: [] })
  expect(await readBack(pack, 'dta')).toEqual(pack)
})
