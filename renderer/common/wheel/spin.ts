import type { WheelStop } from '@shared/vocabulary'

// Angles are degrees clockwise from the flapper, which hangs at the top. The wheel turns clockwise.

export const PEGS_PER_WEDGE = 3

const LEAST_TRAVEL = 420
/** The share of a spin during which the wheel is still being pushed. */
const PUSH = 0.07
/** 1 would be dry friction alone; more leaves a longer crawl over the last pegs. */
const DRAG = 1.8

const MAX_BEND = 26
/** How far across a gap the next peg has come when it first touches the flapper. */
const CONTACT = 0.6
const SPRING_MS = 45

const modulo = (value: number, divisor: number) => ((value % divisor) + divisor) % divisor
const pegGap = (wedgeCount: number) => 360 / (wedgeCount * PEGS_PER_WEDGE)

/** The rotation, from 0 to 360, that puts the middle of a third under the flapper. */
export function restAngle(stop: WheelStop, wedgeCount: number): number {
  return modulo(-(stop.position * PEGS_PER_WEDGE + stop.third + 0.5) * pegGap(wedgeCount), 360)
}

export function degreesTurned(from: WheelStop, to: WheelStop, wedgeCount: number): number {
  return LEAST_TRAVEL + modulo(restAngle(to, wedgeCount) - restAngle(from, wedgeCount) - LEAST_TRAVEL, 360)
}

/** The share of the distance covered after a share of the time: an even push, then a long coast to rest. */
export function ease(progress: number): number {
  const time = Math.min(1, Math.max(0, progress))
  const pushed = Math.min(time, PUSH) ** 2 / (2 * PUSH)
  const wholeCoast = (1 - PUSH) / (DRAG + 1)
  const coastLeft = Math.min(1, (1 - time) / (1 - PUSH)) ** (DRAG + 1)
  return (pushed + wholeCoast * (1 - coastLeft)) / (PUSH / 2 + wholeCoast)
}

/** The wheel's rotation part-way through a spin. It grows past 360. */
export function angleAt(from: WheelStop, to: WheelStop, wedgeCount: number, progress: number): number {
  return restAngle(from, wedgeCount) + degreesTurned(from, to, wedgeCount) * ease(progress)
}

function progressAt(distance: number): number {
  let [early, late] = [0, 1]
  while (late - early > 1e-7) {
    const middle = (early + late) / 2
    if (ease(middle) < distance) early = middle
    else late = middle
  }
  return late
}

/** The moments, in ms from the start of a spin, at which the flapper strikes a peg. */
export function pegTimes(from: WheelStop, to: WheelStop, wedgeCount: number, lengthMs: number): number[] {
  const pegs = Math.round(degreesTurned(from, to, wedgeCount) / pegGap(wedgeCount))
  return Array.from({ length: pegs }, (_, peg) => progressAt((peg + 0.5) / pegs) * lengthMs)
}

/** The flapper's bend in degrees at `steps + 1` even moments: each peg leans on it, and it springs back. */
export function flapperBends(
  from: WheelStop,
  to: WheelStop,
  wedgeCount: number,
  lengthMs: number,
  steps: number,
): number[] {
  const strikes = pegTimes(from, to, wedgeCount, lengthMs)
  return Array.from({ length: steps + 1 }, (_, step) => {
    const now = (step / steps) * lengthMs
    const across = modulo(angleAt(from, to, wedgeCount, step / steps) / pegGap(wedgeCount), 1)
    const leaning = (across - CONTACT) / (1 - CONTACT)
    const sinceStrike = (now - (strikes.findLast((strike) => strike <= now) ?? -lengthMs)) / SPRING_MS
    const springing = Math.exp(-sinceStrike) * Math.cos(sinceStrike * 1.5)
    return MAX_BEND * (leaning > 0 ? Math.max(leaning, springing) : springing)
  })
}
