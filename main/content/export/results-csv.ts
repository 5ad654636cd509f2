import type { CsvSeparator } from '@shared/importing'
import type { Results } from '@shared/workshop-view'
import { csvText } from './csv'

const HEADINGS = ['Started', 'Show', 'State', 'Rank', 'Contestant', 'Total', 'Puzzles solved', 'Prizes']
/** After Members, which only a file with teams has. */
const LAST_HEADINGS = ['Currency', 'Note']
/** Only in a file with guests, who have rows of their own. They come last, so that no other column moves. */
const GUEST_HEADINGS = ['Guest', 'Team', 'Points']

/** In the host's time zone, and in a form that spreadsheets read as a date. */
function localTime(iso: string): string {
  const time = new Date(iso)
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace('T', ' ')
}

export function resultsCsv(shows: Results[], separator?: CsvSeparator): string {
  const hasTeams = shows.some(({ standings }) => standings.some(({ members }) => members))
  const hasGuests = shows.some(({ guests }) => guests)
  const forTeams = (cell: string) => (hasTeams ? [cell] : [])
  const forGuests = (cells: string[]) => (hasGuests ? cells : [])
  const rows = shows.flatMap(({ startedAt, title, state, currency, standings, guests = [] }) => {
    const show = [localTime(startedAt), title, state]
    const seatRows = standings.map(({ rank, name, total, solved, prizes, members = [] }) => [
      ...[...show, rank ?? '', name, total, solved, prizes.join('; ')],
      ...forTeams(members.join('; ')),
      `${currency.before.trim()} ${currency.after.trim()}`.trim(),
      rank === null ? 'Left the show' : '',
      ...forGuests(['', '', '']),
    ])
    const guestRows = guests.map(({ rank, name, team, points }) => [
      ...[...show, rank, '', '', '', ''],
      ...forTeams(''),
      ...['', 'Guest', name, team ?? '', points],
    ])
    return [...seatRows, ...guestRows]
  })
  return csvText(
    [[...HEADINGS, ...forTeams('Members'), ...LAST_HEADINGS, ...forGuests(GUEST_HEADINGS)], ...rows],
    separator,
  )
}
