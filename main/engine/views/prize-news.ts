import type { Cue } from '@shared/board-view'
import { tokenTitle, type Translator } from '@shared/messages'
import type { SeatId } from '@shared/vocabulary'
import type { ShowEvent } from '../core/events'
import { isPrize, prizeBehind, prizeViewOf } from '../core/prizes'
import type { Show, Token } from '../core/state'
import { tokenName, tokenWithValue } from '../core/wording'
import { awardAnnounced } from '../segments/finale/countdown'

const isWorthNaming = (token: Token): boolean => token.value > 0 || isPrize(token)

function tokensIn(events: ShowEvent[], seatId: SeatId, isWanted: (event: ShowEvent) => boolean): Token[] {
  return events.flatMap((event) => ('token' in event && event.seatId === seatId && isWanted(event) ? event.token : []))
}

/** The tokens that these events add to a seat's total, such as "a hamper worth $400". */
export function prizesKept(events: ShowEvent[], seatId: SeatId, t: Translator): string {
  const kept = tokensIn(events, seatId, ({ type }) => type === 'token-kept').filter(isWorthNaming)
  return t.list(kept.map((token) => tokenWithValue(token, t)))
}

/** All that a solver wins, or nothing. */
export function winnings(events: ShowEvent[], seatId: SeatId, cash: number, t: Translator): string {
  const [amount, prizes] = [cash > 0 ? t.money(cash) : '', prizesKept(events, seatId, t)]
  return amount && prizes ? t('part.plus', { amount, prizes }) : amount || prizes
}

/** What a solver wins besides the puzzle's own money, each fit to stand alone: prizes, a car, a clean sweep's bonus. */
export function prizeTitles(events: ShowEvent[], seatId: SeatId, t: Translator): string[] {
  return events.flatMap((event) => {
    if (!('seatId' in event) || event.seatId !== seatId) return []
    if (event.type === 'money-changed') return event.reason === 'sweep' ? t.money(event.by) : []
    const isWon = event.type === 'token-kept' || (event.type === 'token-gained' && event.cause === 'halves')
    return isWon && isWorthNaming(event.token) ? tokenTitle(event.token, t) : []
  })
}

/** The tokens that a seat loses at the end of a round. Two kept halves that make a car are no loss. */
export function prizesMissed(events: ShowEvent[], seatId: SeatId, t: Translator): string {
  const lost = tokensIn(events, seatId, (event) => event.type === 'token-lost' && event.cause === 'round-over')
  return t.list(lost.filter(({ kept }) => !kept).map((token) => tokenName(token, t)))
}

/** All that a Bankrupt takes, such as "$1,800 and a hamper". */
export function bankruptLoss(events: ShowEvent[], seatId: SeatId, lost: number, t: Translator): string {
  const tokens = tokensIn(events, seatId, (event) => event.type === 'token-lost' && event.cause === 'play')
  return t.list([...(lost > 0 ? [t.money(lost)] : []), ...tokens.map((token) => tokenName(token, t))])
}

/** The prizes that these events give for good, and that have something to show. Finishing places have one in any case. */
export function prizeCues(events: ShowEvent[], show: Show): Cue[] {
  return events.flatMap((event): Cue[] => {
    if (event === events.at(-1) && event.type === 'phase-changed' && event.phase.name === 'finale') {
      const { prize, winners } = awardAnnounced(show) ?? {}
      return prize && winners
        ? [{ kind: 'prize', seatIds: winners.map(({ id }) => id), prize: prizeViewOf({ ...prize, value: 0 }) }]
        : []
    }
    const isWon = event.type === 'token-kept' || (event.type === 'token-gained' && event.cause === 'halves')
    const prize = isWon ? prizeBehind(show, event.token) : undefined
    return isWon && (prize?.picture || prize?.description) ? [{ kind: 'prize', seatIds: [event.seatId], prize }] : []
  })
}
