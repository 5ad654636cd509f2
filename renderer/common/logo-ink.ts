const SIDE = 48
/** A logo with less clear ground than this brings its own. */
const CLEAR_SHARE = 0.04
const DARK_LEVEL = 110
/** Even a small dark part, such as the name beside a bright emblem, would be lost. */
const DARK_SHARE = 0.15

/** What a picture needs behind it: a `dark` one is lost on the set, a `light` one on white, and a `solid` one on neither. */
export type Ink = 'dark' | 'light' | 'solid'

/** `pixels` are red, green, blue and opacity. */
export function inkOf(pixels: ArrayLike<number>): Ink {
  let [drawn, dark] = [0, 0]
  for (let at = 0; at < pixels.length; at += 4) {
    const [red = 0, green = 0, blue = 0, opacity = 0] = [0, 1, 2, 3].map((part) => pixels[at + part])
    drawn += opacity / 255
    if (0.3 * red + 0.59 * green + 0.11 * blue < DARK_LEVEL) dark += opacity / 255
  }
  if (drawn > (pixels.length / 4) * (1 - CLEAR_SHARE)) return 'solid'
  return dark > drawn * DARK_SHARE ? 'dark' : 'light'
}

export function inkIn(image: HTMLImageElement): Ink {
  const pen = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE }).getContext('2d', {
    willReadFrequently: true,
  })
  try {
    pen?.drawImage(image, 0, 0, SIDE, SIDE)
    return inkOf(pen?.getImageData(0, 0, SIDE, SIDE).data ?? [])
  } catch {
    // A browser will not say what is in an SVG that holds HTML.
    return 'dark'
  }
}
