import type { Wedge } from '@shared/show-parts'
import { WHEEL_TOKENS, type WheelTokenKind } from '@shared/vocabulary'
import { playOf, type Show, type Spot } from './state'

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
