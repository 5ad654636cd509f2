import type { WheelStop } from '@shared/vocabulary'
import { describe, expect, it } from 'vitest'
import { angleAt, ease, flapperBends, pegTimes, restAngle, degreesTurned } from './spin'

const LENGTH_MS = 4200
const START: WheelStop = { position: 5, third: 2 }

function everyStop(wedgeCount: number): WheelStop[] {
  return Array.from({ length: wedgeCount }, (_, position) =>
    ([0, 1, 2] as const).map((third) => ({ position, third })),
  ).flat()
}

/** How many thirds clockwise of the first wedge's edge the flapper points. */
function thirdsUnderFlapper(rotation: number, wedgeCount: number): number {
  return ((360 - (rotation % 360)) / 360) * wedgeCount * 3
}

describe.each([24, 12, 7])('a wheel of %i wedges', (wedgeCount) => {
  const stops = everyStop(wedgeCount)

  it('spins from any stop to the middle of any other', () => {
    for (const from of stops) {
      for (const to of stops) {
        const end = angleAt(from, to, wedgeCount, 1)
        expect(angleAt(from, to, wedgeCount, 0)).toBe(restAngle(from, wedgeCount))
        expect(thirdsUnderFlapper(end, wedgeCount)).toBeCloseTo(to.position * 3 + to.third + 0.5)
        expect(degreesTurned(from, to, wedgeCount)).toBeGreaterThan(360)
      }
    }
  })

  it('strikes each passing peg once, as it crosses the flapper', () => {
    for (const to of stops) {
      const strikes = pegTimes(START, to, wedgeCount, LENGTH_MS)
      const firstPeg = Math.ceil((restAngle(START, wedgeCount) / 360) * wedgeCount * 3)
      expect(strikes).toHaveLength(Math.round((degreesTurned(START, to, wedgeCount) / 360) * wedgeCount * 3))
      strikes.forEach((ms, peg) => {
        expect((angleAt(START, to, wedgeCount, ms / LENGTH_MS) / 360) * wedgeCount * 3).toBeCloseTo(firstPeg + peg)
      })
    }
  })

  it('starts and ends with the flapper straight', () => {
    for (const to of stops) {
      const bends = flapperBends(START, to, wedgeCount, LENGTH_MS, 200)
      expect(bends.at(0)).toBeCloseTo(0, 1)
      expect(bends.at(-1)).toBeCloseTo(0, 1)
      expect(Math.max(...bends)).toBeGreaterThan(20)
    }
  })
})

describe('ease', () => {
  it('only slows after the push, and never turns back', () => {
    const speeds = Array.from({ length: 100 }, (_, step) => ease((step + 1) / 100) - ease(step / 100))
    const coast = speeds.slice(10)
    expect(Math.min(...speeds)).toBeGreaterThan(0)
    expect(coast).toEqual(coast.toSorted((a, b) => b - a))
  })

  it('holds still outside the spin', () => {
    expect([ease(-1), ease(2)]).toEqual([0, 1])
  })
})
