import type { Podium } from '@shared/board-view'
import type { SeatId } from '@shared/vocabulary'
import { standingsOf } from '../core/seats'
import { isRoundRunning, type Seat, type Show } from '../core/state'
import { teamViewOf } from './team-view'

function statusOf(show: Show, id: SeatId): Podium['status'] {
  const { phase, play } = show
  if (phase.name === 'interviews') return phase.seatId === id ? 'turn' : 'waiting'
  if (phase.name === 'settled') return phase.winner === id ? 'winner' : 'waiting'
  if (phase.name === 'finale')
    return standingsOf(show).some((seat) => seat.id === id && seat.rank === 1) ? 'winner' : 'waiting'
  if (!play) return 'waiting'
  if (play.kind === 'round') return play.turn === id ? 'turn' : 'waiting'
  if (play.kind === 'bonus') {
    if (play.turn !== id) return 'sitting-out'
    return 'solved' in phase && phase.solved ? 'winner' : 'turn'
  }
  if (play.tied && !play.tied.includes(id)) return 'sitting-out'
  if (play.lockedOut.includes(id)) return 'locked-out'
  return phase.name === 'judging' && phase.seatId === id ? 'buzzed' : 'waiting'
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
    ...(team && { team }),
  }
}
