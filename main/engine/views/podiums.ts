import type { Podium } from '@shared/board-view'
import { tokenTitle, type Translator } from '@shared/messages'
import type { SeatId } from '@shared/vocabulary'
import { pictureOf } from '../core/prizes'
import { isRoundRunning, type Seat, type Show } from '../core/state'
import { activeKindOf } from '../segments/kinds'
import { teamViewOf } from './team-view'

function statusOf(show: Show, id: SeatId): Podium['status'] {
  if (show.phase.name === 'settled') return show.phase.winner === id ? 'winner' : 'waiting'
  return activeKindOf(show).podiumStatus(show, id)
}

export function podiumOf(show: Show, { id, name, place, total, roundMoney, tokens }: Seat): Podium {
  const status = statusOf(show, id)
  const team = teamViewOf(show, id, status)
  return {
    id,
    name,
    place,
    total,
    roundMoney: isRoundRunning(show) ? roundMoney : null,
    tokens: tokens.map((token) => ({ kind: token.kind, name: token.name })),
    status,
    ...(show.teams && { inTeams: true }),
    ...(team && { team }),
  }
}

/** For the board, where a token goes by the show's own word for it. */
export function podiumsOf(show: Show, t: Translator): Podium[] {
  return show.seats.map((seat) => ({
    ...podiumOf(show, seat),
    tokens: seat.tokens.map((token) => ({ kind: token.kind, name: tokenTitle(token, t), ...pictureOf(show, token) })),
  }))
}
