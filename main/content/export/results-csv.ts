import type { Results } from '@shared/workshop-view'
import { csvText } from './csv'

const HEADINGS = ['Started', 'Show', 'State', 'Rank', 'Contestant', 'Total', 'Puzzles solved', 'Prizes']
/** After Members, which only a file with teams has. */
const LAST_HEADINGS = ['Currency', 'Note']

/** In the host's time zone, and in a form that spreadsheets read as a date. */
function localTime(iso: string): string {
  const time = new Date(iso)
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace('T', ' ')
}

export function resultsCsv(shows: Results[]): string {
  const hasTeams = shows.some(({ standings }) => standings.some(({ members }) => members))
  const forTeams = (cell: string) => (hasTeams ? [cell] : [])
  const rows = shows.flatMap(({ startedAt, title, state, currency, standings }) =>
    standings.map(({ rank, name, total, solved, prizes, members = [] }) => [
      localTime(startedAt),
      title,
      state,
      rank ?? '',
      name,
      total,
      solved,
      prizes.join('; '),
      ...forTeams(members.join('; ')),
      `${currency.before.trim()} ${currency.after.trim()}`.trim(),
      rank === null ? 'Left the show' : '',
    ]),
  )
  return csvText([[...HEADINGS, ...forTeams('Members'), ...LAST_HEADINGS], ...rows])
}
