// Drawing units: the origin is the axle, and an upright wedge points straight up from it.

export const DISC_RADIUS = 600
export const PEG_RADIUS = 586
export const HUB_RADIUS = 170
export const LETTERING_RADIUS = 560

/** A spin's close-up shows a wedge from the rim to here, so stacked lettering goes no farther in. */
const CLOSE_UP_RADIUS = 280

const CAP_HEIGHT = 0.7
const LINE_HEIGHT = 0.82
const GLYPH_WIDTH = 0.76
const WIDE_GLYPH_WIDTH = 1.08
const MAX_STRETCH = 1.35
const LEAST_GAP = 6
/** Currency signs reach above and below the capitals, into the next row. */
const OVERSHOOTING = /\p{Sc}/u

const radians = (degrees: number) => (degrees * Math.PI) / 180

export function polar(degrees: number, radius: number): { x: number; y: number } {
  return { x: radius * Math.sin(radians(degrees)), y: -radius * Math.cos(radians(degrees)) }
}

/** An SVG path for the slice of a ring that runs clockwise between two angles. */
export function sector(from: number, to: number, inner = HUB_RADIUS, outer = DISC_RADIUS): string {
  const point = (degrees: number, radius: number) => {
    const { x, y } = polar(degrees, radius)
    return `${x.toFixed(2)} ${y.toFixed(2)}`
  }
  const long = to - from > 180 ? 1 : 0
  return (
    `M${point(from, outer)}A${outer} ${outer} 0 ${long} 1 ${point(to, outer)}` +
    `L${point(to, inner)}A${inner} ${inner} 0 ${long} 0 ${point(from, inner)}Z`
  )
}

export interface StackedRow {
  text: string
  baseline: number
  size: number
  /** Widens a row that is short of its wedge's edges. */
  stretch: number
}

/** Stacks rows down a wedge `span` degrees wide, each as large as the narrowing wedge allows. */
export function stack(rows: string[], span: number, outer: number, inner = CLOSE_UP_RADIUS): StackedRow[] {
  const widthPerRadius = 2 * Math.tan(radians(Math.min(span, 30) / 2)) * 0.8
  const sizePerRadius = (1 - (inner / outer) ** (1 / rows.length)) / LINE_HEIGHT
  let top = outer
  return rows.map((text) => {
    const widthPerSize = [...text].reduce(
      (sum, glyph) => sum + (/[MW½]/.test(glyph) ? WIDE_GLYPH_WIDTH : GLYPH_WIDTH),
      0,
    )
    const widest = (top * widthPerRadius) / (widthPerSize + CAP_HEIGHT * widthPerRadius)
    const room = Math.min(widest, top * sizePerRadius)
    const size = OVERSHOOTING.test(text) ? room * CAP_HEIGHT : room
    const baseline = -(top - ((room + size) / 2) * CAP_HEIGHT)
    top -= Math.max(room * LINE_HEIGHT, room * CAP_HEIGHT + LEAST_GAP)
    return { text, baseline, size, stretch: Math.min(MAX_STRETCH, Math.sqrt(widest / room)) }
  })
}
