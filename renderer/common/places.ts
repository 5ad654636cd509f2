import type { Place } from '@shared/vocabulary'

/** Each colour comes with the ink that reads best on it. */
const PLACES = [
  { colour: '#e0202e', ink: '#ffffff' },
  { colour: '#ffcf1f', ink: '#171200' },
  { colour: '#1a6bf5', ink: '#ffffff' },
  { colour: '#25cf62', ink: '#031a0b' },
  { colour: '#9440ee', ink: '#ffffff' },
  { colour: '#ff8a1c', ink: '#1f0e00' },
  { colour: '#2adfe6', ink: '#021b1d' },
  { colour: '#ff8ccb', ink: '#260416' },
  // Gold and purple, at `teamPlace`.
  { colour: '#f5b81c', ink: '#1a1100' },
  { colour: '#8b3ff0', ink: '#ffffff' },
  // The bright hues are taken, so the last four seats differ in depth too.
  { colour: '#087d74', ink: '#ffffff' },
  { colour: '#c4cbdb', ink: '#0b0e18' },
  { colour: '#c4128f', ink: '#ffffff' },
  { colour: '#8f5526', ink: '#ffffff' },
] as const

const paint = (place: Place) => PLACES[place] ?? PLACES[0]

export function placeColour(place: Place): string {
  return paint(place).colour
}

/** The colour for text that lies on `placeColour`. */
export function placeInk(place: Place): string {
  return paint(place).ink
}

/** Both, as the CSS properties `--place` and `--place-ink`. */
export function placeStyle(place: Place): Record<string, string> {
  return { '--place': placeColour(place), '--place-ink': placeInk(place) }
}
