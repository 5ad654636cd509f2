/** Two colours such as `#12294b`: `key` for the set, and `accent` for what matters on it. */
export interface Colours {
  key: string
  accent: string
}

/** The Studio theme's. */
export const USUAL_COLOURS: Colours = { key: '#1546d8', accent: '#ffd54a' }

/** White is read on the key, and the key's shades still have to look lit. The accent is read on those shades. */
const KEY_LUMINANCE = [0.07, 0.15] as const
const ACCENT_LUMINANCE = [0.37, 1] as const

const linear = (level: number): number => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4)
const encoded = (light: number): number => (light <= 0.0031308 ? light * 12.92 : 1.055 * light ** (1 / 2.4) - 0.055)

const lightsOf = (colour: string): number[] =>
  [1, 3, 5].map((at) => linear(parseInt(colour.slice(at, at + 2), 16) / 255))
const sumOf = ([red = 0, green = 0, blue = 0]: number[]): number => 0.2126 * red + 0.7152 * green + 0.0722 * blue

/** As WCAG reckons it, from 0 to 1. */
export const luminanceOf = (colour: string): number => sumOf(lightsOf(colour))

/** It keeps its hue, and is mixed with white only where it cannot be made bright enough without. */
function within(colour: string, [least, most]: readonly [number, number]): string {
  const luminance = luminanceOf(colour)
  const wanted = Math.min(most, Math.max(least, luminance))
  const lights = lightsOf(colour)
  const scaled = lights.map((light) => luminance && light * Math.min(wanted / luminance, 1 / Math.max(...lights)))
  const white = Math.max(0, (wanted - sumOf(scaled)) / (1 - sumOf(scaled)) || 0)
  const levels = scaled.map((light) => Math.round(255 * encoded(light + white * (1 - light))))
  return `#${levels.map((level) => level.toString(16).padStart(2, '0')).join('')}`
}

/** A brand's colours as the stage uses them, so that text stands out whichever two are chosen. */
export function stageColours({ key, accent }: Colours): Colours {
  // A yellow set would be darkened to olive, so a light colour and a dark one take the parts that suit them.
  if (luminanceOf(key) >= ACCENT_LUMINANCE[0] && luminanceOf(accent) <= KEY_LUMINANCE[1]) [key, accent] = [accent, key]
  return { key: within(key, KEY_LUMINANCE), accent: within(accent, ACCENT_LUMINANCE) }
}
