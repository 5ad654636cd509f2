import { html, printedPage } from './html'
import { baseStyle, dateOf, logoOf, titleOf, type Dress, type Report } from './report-parts'

const STYLE = `
@page { size: landscape; margin: 0; }
body { margin: 0; }
section { box-sizing: border-box; height: 100vh; min-height: 150mm; padding: 12mm; break-after: page; }
section:last-child { break-after: auto; }
.frame { box-sizing: border-box; display: flex; flex-direction: column; align-items: center; justify-content: center; gap: 5mm; height: 100%; padding: 10mm 20mm; border: 4mm solid var(--key); outline: 1mm solid var(--accent); outline-offset: -7mm; text-align: center; }
.logo { max-width: 80mm; height: 24mm; }
h1 { color: var(--key); font-size: 20pt; letter-spacing: .3em; text-transform: uppercase; }
h2 { font-size: 44pt; line-height: 1.1; }
.place { padding: 2mm 10mm; background: var(--accent); font-size: 20pt; font-weight: 700; }
p { font-size: 15pt; }`

/** A page for each contestant who played to the end, and for each member of a team. */
export function certificatePages(report: Report, dress: Dress): string {
  const { t } = dress
  const finishers = report.standings.filter(({ rank }) => rank !== null)
  const pages = finishers.flatMap(({ rank, name, total, members = [] }) =>
    (members.length > 0 ? members : [name]).map(
      (person) =>
        html`<section>
          <div class="frame">
            ${logoOf(dress)}
            <h1>${t('report.certificate')}</h1>
            <h2>${person}</h2>
            ${members.length > 0 && html`<p>${name}</p>`}
            <p class="place">
              ${t('report.rank', { rank: rank ?? 0, count: finishers.length, amount: t.money(total) })}
            </p>
            <p><b>${titleOf(report)}</b><br /><span class="aside">${dateOf(report, t)}</span></p>
          </div>
        </section>`,
    ),
  )
  return printedPage({ title: report.title, language: t.language, style: baseStyle(report) + STYLE }, html`${pages}`)
}
