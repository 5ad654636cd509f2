import type { Rules, SpecialWedge } from '@shared/show-parts'
import type { Face, WheelStop } from '@shared/vocabulary'
import { wedgesOf } from '../core/spots'
import type { Phase, Show } from '../core/state'
import { customWedge } from './custom'
import { expressOffer, expressWedge } from './express'
import { mysteryOffer, mysteryWedge } from './mystery'
import { bankruptWedge, cashWedge, freePlayWedge, loseTurnWedge } from './plain-wedges'
import { stealWedge } from './steal'
import { TOKEN_WEDGES } from './token-wedges'
import type { Offer, WedgeKind } from './wedge-kind'

export const WEDGES: Record<Face['kind'], WedgeKind> = {
  cash: cashWedge,
  bankrupt: bankruptWedge,
  'lose-turn': loseTurnWedge,
  'free-play': freePlayWedge,
  mystery: mysteryWedge,
  express: expressWedge,
  ...TOKEN_WEDGES,
  steal: stealWedge,
  custom: customWedge,
}

export const OFFERS = { 'mystery-offer': mysteryOffer, 'express-offer': expressOffer }

export function offerIn({ name }: Phase): Offer | undefined {
  const offers: Partial<Record<Phase['name'], Offer>> = OFFERS
  return offers[name]
}

/** A special that is switched off is the cash beneath it. */
export function wedgeKindOf({ special }: SpecialWedge, { specials }: Rules): WedgeKind {
  return WEDGES[specials.includes(special) ? special : 'cash']
}

export function facesOf(show: Show): Face[] {
  return wedgesOf(show).map((wedge, position) =>
    typeof wedge === 'number'
      ? { kind: 'cash', value: wedge }
      : wedgeKindOf(wedge, show.setup.rules).face(wedge, show, position),
  )
}

export function faceAt(show: Show, { position, third }: WheelStop): Face {
  const face = facesOf(show)[position]
  if (!face) throw new Error(`The wheel has no wedge ${position + 1}.`)
  return third === 1 ? face : (WEDGES[face.kind].sides ?? face)
}
