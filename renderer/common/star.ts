/** The `points` of an SVG star that stands upright around the origin. */
export function starPoints(tips: number, outer: number, inner: number): string {
  return Array.from({ length: tips * 2 }, (_, corner) => {
    const radius = corner % 2 ? inner : outer
    const angle = (corner * Math.PI) / tips
    return `${(radius * Math.sin(angle)).toFixed(1)},${(-radius * Math.cos(angle)).toFixed(1)}`
  }).join(' ')
}
