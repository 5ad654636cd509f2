import { isWheelToken, type Face, type WheelStop } from '@shared/vocabulary'
import { spotAt, wedgesOf } from '../core/spots'
import { playOf, type Show } from '../core/state'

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
