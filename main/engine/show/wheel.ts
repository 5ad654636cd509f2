import type { Wedge } from '@shared/show-parts'
import { isWheelToken, WHEEL_TOKENS, type Face, type WheelStop, type WheelTokenKind } from '@shared/vocabulary'
import { pick } from './chance'
import { playOf, type Show, type Spot } from './state'
import type { Step } from './step'

export const SPIN_MS = 4200

const specialOf = (wedge: Wedge) => (typeof wedge === 'number' ? null : wedge.special)

export function wedgesOf(show: Show, wheel = playOf(show, 'round').wheel): Wedge[] {
  const wedges = show.setup.wheels[wheel]
  if (!wedges) throw new Error(`The show has no wheel "${wheel}".`)
  return wedges
}

export function positionsOf(wedges: Wedge[], special: string): number[] {
  return wedges.flatMap((wedge, position) => (specialOf(wedge) === special ? position : []))
}

export function spotAt(wedges: Wedge[], position: number, kind: WheelTokenKind): Spot {
  return `${kind}#${positionsOf(wedges, kind).indexOf(position)}`
}

export function spotKind(spot: Spot): WheelTokenKind {
  const kind = WHEEL_TOKENS.find((token) => spot.startsWith(`${token}#`))
  if (!kind) throw new Error(`"${spot}" is no place for a token.`)
  return kind
}

/** The spots of this kind, on any of the show's wheels, that still hold their token. */
export function fullSpots(show: Show, kind: WheelTokenKind): Spot[] {
  const spots = Object.values(show.setup.wheels).flatMap((wedges) =>
    positionsOf(wedges, kind).map((position) => spotAt(wedges, position, kind)),
  )
  return [...new Set(spots)].filter((spot) => !show.takenSpots.includes(spot))
}

/** The round's wheel as it looks now. */
export function facesOf(show: Show): Face[] {
  const { rules } = show.setup
  const wedges = wedgesOf(show)
  return wedges.map((wedge, position): Face => {
    if (typeof wedge === 'number') return { kind: 'cash', value: wedge }
    const { special: kind, cash } = wedge
    if (!rules.specials.includes(kind)) return { kind: 'cash', value: cash }
    if (isWheelToken(kind)) {
      return { kind: show.takenSpots.includes(spotAt(wedges, position, kind)) ? 'cash' : kind, value: cash }
    }
    if (kind === 'mystery')
      return { kind: playOf(show, 'round').mysteryFlipped ? 'cash' : kind, value: rules.mysteryValue }
    if (kind === 'express') return { kind, value: rules.expressValue }
    return { kind, value: kind === 'free-play' ? rules.freePlayValue : 0 }
  })
}

export function faceAt(show: Show, { position, third }: WheelStop): Face {
  const face = facesOf(show)[position]
  if (!face) throw new Error(`The wheel has no wedge ${position + 1}.`)
  return face.kind === 'million' && third !== 1 ? { kind: 'bankrupt', value: 0 } : face
}

/** The stop is decided now; what it means waits until the wheel has landed. */
export function startSpin(step: Step, wedgeCount: number): void {
  const { chance } = step.sources
  step.enter({ name: 'spinning', from: step.show.wheelStop })
  step.emit({
    type: 'wheel-spun',
    stop: { position: chance.below(wedgeCount), third: pick([0, 1, 2] as const, chance) },
  })
  step.startClock('spin', SPIN_MS)
}
