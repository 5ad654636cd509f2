import type { Results } from '@shared/workshop-view'
import { inPhase } from '../engine/show/state'
import { rosterOf } from '../engine/teams/teams'
import { standingsOf } from '../engine/views/podiums'
import { csvText } from '../library/export/csv'
import { History } from '../live/history'
import type { ShowRecord } from '../storage/show-store'

const HEADINGS = ['Started', 'Show', 'State', 'Rank', 'Contestant', 'Total', 'Puzzles solved', 'Prizes']

export function resultsOf({ header, records }: ShowRecord): Results {
  const history = new History(header.setup)
  for (const record of records) history.record(record)
  const { show, done } = history
  const events = done.flatMap(({ moments }) => moments.flatMap((moment) => moment.events))

  const standings = standingsOf(show).map(({ id, name, rank, total }) => {
    const theirs = events.filter((event) => 'seatId' in event && event.seatId === id)
    const tokens = show.seats.find((seat) => seat.id === id)?.tokens ?? []
    const prizes = [
      ...tokens.filter(({ kept, kind }) => kept && ['gift', 'prize', 'car'].includes(kind)).map((token) => token.name),
      ...theirs.flatMap((event) => (event.type === 'envelope-opened' && event.won ? (event.prize.name ?? []) : [])),
      ...theirs.flatMap((event) => (event.type === 'prize-awarded' ? (event.prize.name ?? []) : [])),
    ]
    const solved = theirs.filter(({ type }) => type === 'solved').length
    return { rank, name, total, solved, prizes, ...(show.teams && { members: rosterOf(show.teams)[id] }) }
  })
  const state = header.rehearsal ? 'Rehearsal' : inPhase(show, 'finale') ? 'Finished' : 'Unfinished'
  const currency = { ...header.look, ...history.look }.currency ?? null
  return { name: header.setup.preset.name, startedAt: header.startedAt, state, currency, standings }
}

/** In the host's time zone, and in a form that spreadsheets read as a date. */
function localTime(iso: string): string {
  const time = new Date(iso)
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace('T', ' ')
}

export function resultsCsv(shows: Results[]): string {
  const hasTeams = shows.some(({ standings }) => standings.some(({ members }) => members))
  const forTeams = (cell: string) => (hasTeams ? [cell] : [])
  const rows = shows.flatMap(({ startedAt, name: show, state, standings }) =>
    standings.map(({ rank, name, total, solved, prizes, members = [] }) => {
      return [
        localTime(startedAt),
        show,
        state,
        rank,
        name,
        total,
        solved,
        prizes.join('; '),
        ...forTeams(members.join('; ')),
      ]
    }),
  )
  return csvText([[...HEADINGS, ...forTeams('Members')], ...rows])
}
