import fc from 'fast-check'
import { expect, test } from 'vitest'
import { between, holds, including, sizeOf, toggled } from './spans'

const PLACES = Array.from({ length: 20 }, (_, place) => place)
const place = fc.constantFrom(...PLACES)

test('spans hold what a set would, after any toggles and ranges', () => {
  const property = fc.property(fc.array(fc.tuple(place, fc.option(place, { freq: 2 }))), (moves) => {
    const expected = new Set<number>()
    let spans: [number, number][] = []
    for (const [one, other] of moves) {
      spans = other === null ? toggled(spans, one) : including(spans, between(one, other))
      if (other !== null) for (let at = Math.min(one, other); at <= Math.max(one, other); at++) expected.add(at)
      else if (!expected.delete(one)) expected.add(one)
    }
    expect(new Set(PLACES.filter((at) => holds(spans, at)))).toEqual(expected)
    expect(sizeOf(spans)).toBe(expected.size)
  })
  fc.assert(property, { seed: 4 })
})
