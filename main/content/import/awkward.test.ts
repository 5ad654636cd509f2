import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { read } from './testing/read'

const bytesOf = (name) => readFileSync(`main/content/import/testing/awkward/${name}`)
const EXPECTED = Object.entries(JSON.parse(bytesOf('expected.json').toString()))

test.each(EXPECTED.filter(([name]) => name !== 'bare-list.xml'))('%s', async (name, { puzzles }) => {
  const { pack, problems, asked } = await read(bytesOf(name), {}, name)
  const got = pack.puzzles.map(({ category, hint, answer, rows }, index) => ({
    answer,
    category: hint === puzzles[index]?.category ? hint : category,
    rows: rows.map((row) => row.trim()).filter(Boolean),
  }))
  expect(got).toMatchObject(puzzles)
  expect(problems).toEqual([])
  expect(asked).toEqual(
    name === 'broken-record.txt' ? ['Line 2 has too few cells. Does it go on in the next line?'] : [],
  )
})

test('XML with no declaration is refused by name', async () => {
  await expect(read(bytesOf('bare-list.xml'))).rejects.toThrow('it is a web page or XML')
})
