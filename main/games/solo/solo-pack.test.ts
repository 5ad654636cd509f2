import { expect, test } from 'vitest'
import { library } from '../../app/testing/test-app'
import { exportPack } from '../../content/export/export-pack'

const pack = library.packs.get('built-in:solo')
const bare = ({ answer }) =>
  answer
    .replace(/^(A|AN|THE) /, '')
    .replaceAll('&', 'AND')
    .replace(/\P{L}/gu, '')

test('the pack has ten three-word puzzles in each of the six categories', () => {
  const categories = ['Phrase', 'Person', 'Thing', 'Place', 'People', 'Event']
  expect(pack.puzzles.map(({ category }) => category)).toEqual(categories.flatMap((name) => Array(10).fill(name)))
  expect(pack.puzzles.filter(({ answer }) => !/^[A-Z']+ [A-Z']+ [A-Z']+$/.test(answer))).toEqual([])
})

test('all of it goes into a DTA file', () => {
  expect(exportPack(pack, 'dta')).toMatchObject({ count: 60, leftOut: [] })
})

test('no show draws from it by default, and it repeats none of their puzzles', () => {
  const theirs = new Set(library.builtIn.puzzles.map(bare))
  expect(pack.puzzles.filter((puzzle) => theirs.has(bare(puzzle)))).toEqual([])
  expect(library.presets.flatMap(({ plans }) => plans.full.packs)).not.toContain('built-in:solo')
})
