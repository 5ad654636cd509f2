import fc from 'fast-check'
import { expect, test } from 'vitest'
import { elapse, startRun, steer, type Run } from './run'
import { matchesIn } from './words'

const shapes = fc.record({
  width: fc.integer({ min: 3, max: 7 }),
  height: fc.integer({ min: 5, max: 9 }),
  water: fc.boolean(),
})
const moves = fc.oneof(
  fc.constantFrom('left', 'right', 'down', 'drop', 'drop'),
  fc.integer({ min: 1, max: 300 }),
  fc.constant(300),
)
// Few letters and many words, so that clears, crossings and chains are common.
const WORDS = ['TEA', 'EAT', 'ATE', 'TEE', 'SEA', 'SET', 'SAT', 'EAST', 'SEAT', 'TEST', 'TEASE']

function expectNoneHanging({ well, rules: { shape } }: Run) {
  for (let x = 0; x < shape.width; x++) {
    const rows = well.entries().flatMap(([place]) => (place.x === x ? place.y : []))
    const sunk = shape.water ? Math.min(3, rows.length - 1) : 3
    const foot = shape.height - 4 + sunk
    expect(rows).toEqual(rows.map((_, index) => foot - rows.length + 1 + index))
  }
}

test('no letter hangs in the air, shares a place or is lost, and no word is left lying', () => {
  const seen = { clears: 0, chains: 0, endings: 0 }
  const property = fc.property(
    shapes,
    fc.nat(),
    fc.array(moves, { minLength: 250, maxLength: 250 }),
    (shape, seed, played) => {
      const lexicon = { words: new Set(WORDS), shortest: 3 }
      const dealer = { kind: 'words', words: WORDS, inOrder: false }
      let run = startRun({ shape, stepMs: 300, lexicon, dealer, goal: null, limitMs: null }, seed)
      const cleared = new Set()
      for (const move of played) {
        const before = run
        run = typeof move === 'number' ? elapse(run, move) : steer(run, move)
        const { phase, well } = run
        if (phase.name === 'falling') expect(well.inBounds(phase.place) && !well.topAt(phase.place)).toBe(true)
        if (well === before.well && phase.name === before.phase.name) continue

        expectNoneHanging(run)
        if (phase.name === 'falling') expect(matchesIn(well, lexicon)).toEqual([])
        const present = [
          ...well.entries().map(([, { id }]) => id),
          ...(phase.name === 'falling' ? [phase.letter.id] : []),
        ]
        if (before.phase.name === 'clearing')
          for (const place of before.phase.matches.flatMap(({ places }) => places))
            cleared.add(before.well.topAt(place).id)
        expect([...present, ...cleared].sort((a, b) => a - b)).toEqual([...Array(run.lettersDealt).keys()])

        if (phase.name === 'clearing') seen[phase.chain > 1 ? 'chains' : 'clears']++
        if (phase.name === 'over') seen.endings++
      }
    },
  )
  fc.assert(property, { seed: 5, numRuns: 100 })
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(0)
})
