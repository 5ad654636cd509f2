import type { Translator } from '@shared/messages'
import { html, type Markup } from './html'
import type { Report } from './report-parts'

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [720, 290, 84, 170, 12, 24]
const LABEL_HEIGHT = 15
/** A longer name is fitted to the margin. */
const LONGEST_LABEL = 17
/** By seat, near the colours of the podiums and dark enough for paper. */
const INKS = [
  '#d21f2e',
  '#b08400',
  '#1763d6',
  '#12903f',
  '#8132d6',
  '#d96500',
  '#008c9e',
  '#d6518f',
  '#0b6b62',
  '#667085',
  '#a1128a',
  '#7a4a1e',
]

/** A round figure, about a quarter of the best total. */
function gridStep(best: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(4, best) / 4))
  return [1, 2, 5, 10].map((times) => times * power).find((step) => step * 4 >= best) ?? power
}

/** Each contestant's total after each puzzle. The lines end in their names, so no key is needed. */
export function raceChart({ race, puzzles }: Report, t: Translator): Markup {
  const best = Math.max(1, ...race.flatMap(({ totals }) => totals.map((total) => total ?? 0)))
  const step = gridStep(best)
  const lines = Math.ceil(best / step)
  const x = (index: number) => Math.round(LEFT + (index / puzzles.length) * (WIDTH - LEFT - RIGHT))
  const y = (total: number) => Math.round(HEIGHT - BOTTOM - (total / (lines * step)) * (HEIGHT - TOP - BOTTOM))
  const grid = Array.from({ length: lines + 1 }, (_, line) => line * step).map(
    (total) =>
      html`<path d="M${LEFT} ${y(total)}H${x(puzzles.length)}" stroke="#dfe2ea" /><text
          x="${LEFT - 8}"
          y="${y(total) + 4}"
          text-anchor="end"
          >${t.money(total)}</text
        >`,
  )
  const numbers = puzzles.map(
    (_, index) => html`<text x="${x(index + 1)}" y="${HEIGHT - 6}" text-anchor="middle">${index + 1}</text>`,
  )

  const lastOf = ({ totals }: Report['race'][number]) => totals.findLast((total) => total !== null) ?? 0
  const lowestFirst = race
    .map((seat, index) => ({ ...seat, ink: INKS[index % INKS.length] ?? '' }))
    .sort((a, b) => lastOf(a) - lastOf(b))
  let labelAt = Infinity
  const series = lowestFirst.map((seat, rank) => {
    const points = [0, ...seat.totals].flatMap((total, index) => (total === null ? [] : `${x(index)},${y(total)}`))
    const highest = TOP + (race.length - 1 - rank) * LABEL_HEIGHT
    labelAt = Math.min(labelAt - LABEL_HEIGHT, Math.max(highest, y(lastOf(seat))))
    return html`<polyline
        points="${points.join(' ')}"
        fill="none"
        stroke="${seat.ink}"
        stroke-width="2.5"
        stroke-linejoin="round"
      /><text
        x="${x(puzzles.length) + 8}"
        y="${labelAt + 4}"
        fill="${seat.ink}"
        font-weight="700"
        ${seat.name.length > LONGEST_LABEL && html`textLength="${RIGHT - 10}" lengthAdjust="spacingAndGlyphs"`}
        >${seat.name}</text
      >`
  })
  return html`<svg
    viewBox="0 0 ${WIDTH} ${HEIGHT}"
    role="img"
    aria-label="${t('report.race')}"
    font-size="11.5"
    fill="#555b6b"
  >
    ${grid}${numbers}${series}
  </svg>`
}
