import type { SeatId } from '@shared/vocabulary'
import type { ShowEvent } from '../core/events'
import type { Token } from '../core/state'
import { listOf, tokenName, tokenWithValue, type Money } from '../core/wording'

function tokensIn(events: ShowEvent[], seatId: SeatId, isWanted: (event: ShowEvent) => boolean): Token[] {
  return events.flatMap((event) => ('token' in event && event.seatId === seatId && isWanted(event) ? event.token : []))
}

/** The tokens that these events add to a seat's total, such as "a hamper worth $400". */
export function prizesKept(events: ShowEvent[], seatId: SeatId, money: Money): string {
  const kept = tokensIn(events, seatId, ({ type }) => type === 'token-kept').filter(({ value }) => value > 0)
  return listOf(kept.map((token) => tokenWithValue(token, money)))
}

/** Finishes "Ann solves it". */
export function winnings(
  events: ShowEvent[],
  { seatId, amount }: ShowEvent & { type: 'solved' },
  money: Money,
): string {
  const won = [amount > 0 && money(amount), prizesKept(events, seatId, money)].filter(Boolean).join(', plus ')
  return won && ` and wins ${won}`
}

/** The tokens that a seat loses at the end of a round. Two kept halves that make a car are no loss. */
export function prizesMissed(events: ShowEvent[], seatId: SeatId, money: Money): string {
  const lost = tokensIn(events, seatId, (event) => event.type === 'token-lost' && event.cause === 'round-over')
  return listOf(lost.filter(({ kept }) => !kept).map((token) => tokenName(token, money)))
}

/** All that a Bankrupt takes, such as "$1,800 and a hamper". */
export function bankruptLoss(events: ShowEvent[], seatId: SeatId, lost: number, money: Money): string {
  const tokens = tokensIn(events, seatId, (event) => event.type === 'token-lost' && event.cause === 'play')
  return listOf([...(lost > 0 ? [money(lost)] : []), ...tokens.map((token) => tokenName(token, money))])
}
