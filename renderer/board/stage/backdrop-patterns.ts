import type { Mood } from '@shared/moods'
import { scatter } from '../parts/scatter'

// The lights on the back wall, as SVG paths that are stroked. The wall's middle is x = 0 and it meets the floor at y = 0.

const count = (length: number, draw: (index: number) => string) => Array.from({ length }, (_, at) => draw(at)).join('')
const mirrored = (length: number, draw: (index: number, side: number) => string) =>
  count(length, (index) => draw(index, -1) + draw(index, 1))

const arches = count(9, (arch) => {
  const radius = 420 + arch * 120
  return `M${-radius} 0v-140a${radius} ${radius} 0 0 1 ${radius * 2} 0v140`
})
const fan = mirrored(9, (ray, side) => `M${side * (50 + ray * 70)} 0l${side * (40 + ray ** 1.5 * 62)} -1100`)
const chevrons = mirrored(8, (step, side) => {
  const x = side * (330 + step * 135)
  return `M${x + side * 210} 0L${x} -410l${side * 350} -690`
})
const rails = count(
  11,
  (rail) => `M${-1400 + scatter(rail, 1) * 500} ${-50 - rail * 96}h${2200 + scatter(rail, 2) * 600}`,
)
const diamonds = count(9, (step) => {
  const reach = 520 + step * 170
  return `M${-reach} 0L0 ${-reach}L${reach} 0`
})
const columns = mirrored(8, (column, side) => `M${side * (240 + column * 150)} 0v-1100`)
const levels = mirrored(15, (bar, side) => `M${side * (45 + bar * 90)} 0v${-160 - bar * 42 - scatter(bar, side) * 260}`)
const waves = count(9, (wave) => `M${-1500 - (wave % 2) * 200} ${-70 - wave * 120}q100 -60 200 0${'t200 0'.repeat(15)}`)

export const WALL_LIGHTS: Record<Mood, string> = {
  studio: arches,
  gala: fan,
  'toss-up': chevrons,
  express: rails,
  'final-spin': diamonds,
  bonus: columns,
  break: columns,
  everyone: levels,
  water: waves,
}
