import fc from 'fast-check'
import { expect, test } from 'vitest'
import { blocksOf } from './blocks'
import { packBytes, packJson } from './pack'

const entry = (number) => ({ category: 'Thing', answer: `É ${number}`, suits: [] })
const alphabet = { letters: 'AB', vowels: 'A', given: 'B' }

test('after any edits a pack is stored whole, and an edit makes few new blocks', () => {
  const edits = fc.array(fc.tuple(fc.nat(6000), fc.nat(2), fc.nat(2)), { maxLength: 6 })
  const property = fc.property(fc.constantFrom(0, 1, 5500), edits, (size, changes) => {
    let puzzles = Array.from({ length: size }, (_, number) => entry(number))
    for (const [at, removed, added] of changes) {
      const before = blocksOf(puzzles)
      puzzles = puzzles.toSpliced(at, removed, ...Array.from({ length: added }, () => entry(-at)))
      expect(
        blocksOf(puzzles)
          .filter((block) => !before.includes(block))
          .flat().length,
      ).toBeLessThan(2600)
    }
    const pack = { name: 'A "pack" ]}', alphabet, sealed: false, puzzles }
    expect(packBytes(pack).toString()).toBe(JSON.stringify(packJson(pack)))
  })
  fc.assert(property, { seed: 4, numRuns: 40 })
})
