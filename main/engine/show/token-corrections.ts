import type { SeatId, TokenKind } from '@shared/vocabulary'
import { refuse } from '../core/refusals'
import { findSeat } from '../core/seats'
import { fullSpots } from '../core/spots'
import { isRoundRunning, type Show, type Spot } from '../core/state'
import type { Ruling } from '../core/step'
import { gainToken, returnSpots } from '../core/tokens'

/** A token that is given during a round is at stake in it. At other times it is kept at once. */
export function giveToken(show: Show, seatId: SeatId, kind: TokenKind): Ruling {
  if (!findSeat(show, seatId)) return refuse('no-such-choice')
  if (!show.setup.rules.specials.includes(kind === 'car' ? 'half-car' : kind)) return refuse('token-not-in-play')

  return (step) => {
    const spot = kind === 'car' ? null : (fullSpots(show, kind)[0] ?? null)
    gainToken(step, seatId, { kind, spot, kept: kind === 'car' || !isRoundRunning(show) }, 'host')
  }
}

export function takeToken(show: Show, tokenId: number, backOnWheel: boolean): Ruling {
  const seat = show.seats.find(({ tokens }) => tokens.some(({ id }) => id === tokenId))
  const token = seat?.tokens.find(({ id }) => id === tokenId)
  if (!seat || !token) return refuse('no-such-choice')
  if (backOnWheel && !show.takenSpots.some((spot) => spot === token.spot)) return refuse('no-such-choice')

  return (step) => {
    step.emit({ type: 'token-lost', seatId: seat.id, token, cause: 'host' })
    if (token.kept) step.pay(seat.id, 'total', -Math.min(token.value, seat.total), 'correction')
    if (backOnWheel) returnSpots(step, (spot) => spot === token.spot)
  }
}

export function returnToken(show: Show, spot: Spot): Ruling {
  if (!show.takenSpots.includes(spot)) return refuse('no-such-choice')
  return (step) => step.emit({ type: 'spot-returned', spot })
}
