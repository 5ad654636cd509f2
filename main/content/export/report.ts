import { html, printedPage, type Markup } from './html'
import { raceChart } from './race-chart'
import { baseStyle, dateOf, logoOf, titleOf, type Dress, type Report } from './report-parts'

const GUESTS_LISTED = 10

const STYLE = `
@page { margin: 14mm 15mm; }
body { max-width: 190mm; margin: 0 auto; }
header { display: flex; align-items: center; gap: 8mm; padding: 4mm 0; border-bottom: 1.6mm solid var(--key); }
header div { flex: 1; }
.logo { max-width: 55mm; height: 20mm; }
h1 { color: var(--key); font-size: 24pt; line-height: 1.1; }
h2 { margin: 7mm 0 2mm; padding-left: 3mm; border-left: 1.6mm solid var(--accent); color: var(--key); font-size: 14pt; break-after: avoid; }
table { width: 100%; border-collapse: collapse; }
tr, svg { break-inside: avoid; }
td, th { padding: 1.6mm 2.5mm; border-bottom: .2mm solid #dfe2ea; text-align: left; }
.figure { text-align: right; white-space: nowrap; }
.number { width: 6mm; white-space: nowrap; }
.best { background: var(--key); color: #fff; font-size: 13pt; }
.best .aside { color: inherit; }
.signature { width: 55mm; height: 8mm; font-size: 8pt; }`

const section = (heading: string, rows: Markup[]): Markup | false =>
  rows.length > 0 &&
  html`<h2>${heading}</h2>
    <table>
      ${rows}
    </table>`

/** For the organiser, in the show's language and colours. */
export function reportPage(report: Report, dress: Dress): string {
  const { t } = dress
  const { title, standings, puzzles, guests = [] } = report
  const seats = standings.map(
    ({ rank, name, members = [], solved, total }) =>
      html`<tr class="${rank === 1 && 'best'}">
        <td class="number">${rank ?? '–'}</td>
        <td><b>${name}</b> <span class="aside">${members.join(', ')}</span></td>
        <td class="figure aside">${t('report.solved')}: ${solved}</td>
        <th class="figure">${t.money(total)}</th>
      </tr>`,
  )
  const played = puzzles.map(
    ({ segment, category, answer, solver }, index) =>
      html`<tr>
        <td class="number">${index + 1}</td>
        <td class="aside">${segment}</td>
        <td><b>${answer}</b> <span class="aside">${category}</span></td>
        <td>${solver ?? '–'}</td>
      </tr>`,
  )
  const leaders = guests
    .filter(({ points }) => points > 0)
    .slice(0, GUESTS_LISTED)
    .map(
      ({ rank, name, team, points }) =>
        html`<tr>
          <td class="number">${rank}</td>
          <td><b>${name}</b> <span class="aside">${team ?? ''}</span></td>
          <th class="figure">${t.number(points)}</th>
        </tr>`,
    )
  const prizes = standings.flatMap(({ name, prizes }) =>
    prizes.map(
      (prize) =>
        html`<tr>
          <th>${name}</th>
          <td>${prize}</td>
          <td class="signature aside">☐ ${t('report.received')}</td>
        </tr>`,
    ),
  )
  const body = html`<header>
      <div>
        <h1>${titleOf(report)}</h1>
        <p class="aside">${dateOf(report, t)}</p>
      </div>
      ${logoOf(dress)}
    </header>
    ${section(t('board.standings'), seats)}
    ${
      puzzles.length > 0 &&
      html`<h2>${t('report.race')}</h2>
        ${raceChart(report, t)}`
    }
    ${section(t('report.puzzles'), played)} ${section(t('report.room'), leaders)} ${section(t('report.prizes'), prizes)}`
  return printedPage({ title, language: t.language, style: baseStyle(report) + STYLE }, body)
}
