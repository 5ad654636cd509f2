import type { Standing } from '@shared/board-view'
import type { SeatId, TokenKind } from '@shared/vocabulary'
import { playOf, type Seat, type Show, type Token } from './state'

export function findSeat(show: Show, id: SeatId | null | undefined): Seat | undefined {
  return show.seats.find((seat) => seat.id === id)
}

export function seatOf(show: Show, id: SeatId): Seat {
  const seat = findSeat(show, id)
  if (!seat) throw new Error(`No contestant has the id ${id}.`)
  return seat
}

export function nameOf(show: Show, id: SeatId): string {
  return show.names[id] ?? 'A contestant'
}

/** The contestant whose turn it is, in a round or the bonus round. */
export function current(show: Show): Seat {
  return seatOf(show, playOf(show, 'round', 'bonus').turn)
}

/** Everyone in turn order, beginning after this id. It may be the id of someone who has left. */
export function seatsAfter(show: Show, id: SeatId): Seat[] {
  return [...show.seats.filter((seat) => seat.id > id), ...show.seats.filter((seat) => seat.id <= id)]
}

export function nextSeat(show: Show, id: SeatId): SeatId {
  return seatsAfter(show, id)[0]?.id ?? id
}

export function leaders(show: Show): SeatId[] {
  const best = Math.max(...show.seats.map((seat) => seat.total))
  return show.seats.filter((seat) => seat.total === best).map((seat) => seat.id)
}

/** The newest, so that a token of this round is spent before a kept one. */
export function heldToken(seat: Seat, kind: TokenKind): Token | undefined {
  return seat.tokens.findLast((token) => token.kind === kind)
}

export function standingsOf(show: Show): Standing[] {
  const isAhead = (a: Seat, b: Seat): boolean =>
    a.total > b.total || (a.total === b.total && a !== b && a.id === show.tieBreakWinner)
  return show.seats
    .map((seat) => {
      const { id, name, place, total } = seat
      return { id, name, place, total, rank: 1 + show.seats.filter((other) => isAhead(other, seat)).length }
    })
    .sort((a, b) => a.rank - b.rank)
}

/** The contestant with the highest total. Undefined until a tie is broken. */
export function bonusPlayer(show: Show): SeatId | undefined {
  const tied = leaders(show)
  return tied.length === 1 ? tied[0] : tied.find((id) => id === show.tieBreakWinner)
}
