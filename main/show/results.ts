import type { SettingsLook } from '@shared/branding'
import { DEFAULT_LOOK } from '@shared/look'
import { formatMoney } from '@shared/money'
import type { Results } from '@shared/workshop-view'
import type { ShowEvent } from '../engine/core/events'
import { standingsOf } from '../engine/core/seats'
import { emptyShow, inPhase, type Seat } from '../engine/core/state'
import type { Money } from '../engine/core/wording'
import { rosterOf } from '../engine/teams/teams'
import { rankGuests } from '../engine/views/guest-ranking'
import { History } from './history'
import type { ShowRecord } from './show-store'

function prizeIn(event: ShowEvent, money: Money): string[] {
  if (event.type === 'prize-awarded') return [event.prize.name ?? `${money(event.prize.value)} at Word Drop`]
  if (event.type !== 'envelope-opened' || !event.won) return []
  return [event.prize.name ?? `${money(event.prize.value)} envelope`]
}

/** `olderLook` is for a journal that does not say what Settings gave it. */
export function resultsOf({ header, records }: ShowRecord, olderLook: SettingsLook): Results {
  const history = History.of(header.setup, records)
  const { show, done } = history
  const { title, currency } = {
    ...(history.settingsLook ?? header.settingsLook ?? olderLook),
    ...header.look,
    ...history.look,
  }
  const events = done.flatMap(({ moments }) => moments.flatMap((moment) => moment.events))

  function rowOf({ id, name, total, tokens }: Seat, rank: number | null): Results['standings'][number] {
    const theirs = events.filter((event) => 'seatId' in event && event.seatId === id)
    const prizes = [
      ...tokens.filter(({ kept, kind }) => kept && ['gift', 'prize', 'car'].includes(kind)).map((token) => token.name),
      ...theirs.flatMap((event) => prizeIn(event, (amount) => formatMoney(amount, currency))),
      ...(inPhase(show, 'finale') && rank ? (header.setup.awards?.slice(rank - 1, rank) ?? []) : []).map(
        (award) => award.name,
      ),
    ]
    const solved = theirs.filter(({ type }) => type === 'solved').length
    return { rank, name, total, solved, prizes, ...(show.teams && { members: rosterOf(show.teams)[id] }) }
  }

  // Each seat as it last stood, which for someone who left is the step before they did.
  const seats = new Map(
    [emptyShow(header.setup), ...done.map((step) => step.end.show)].flatMap((each) =>
      each.seats.map((seat) => [seat.id, seat] as const),
    ),
  )
  const ranks = new Map(standingsOf(show).map(({ id, rank }) => [id, rank]))
  const standings = [...new Set([...ranks.keys(), ...seats.keys()])]
    .flatMap((id) => seats.get(id) ?? [])
    .map((seat) => rowOf(seat, ranks.get(seat.id) ?? null))
  const state = header.rehearsal ? 'Rehearsal' : inPhase(show, 'finale') ? 'Finished' : 'Unfinished'
  const { name } = header.setup.preset
  const { startedAt } = header
  const ranked = rankGuests([...history.room.guests.values()], show.guestScores)
  const guests = ranked.map(({ rank, name, team, points }) => ({ rank, name, team, points }))
  const heading = { name, title: title === DEFAULT_LOOK.title ? name : title, startedAt, state } as const
  return { ...heading, currency, standings, ...(guests.length > 0 && { guests }) }
}
