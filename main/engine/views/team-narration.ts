import { STAGE_ROWS } from '@shared/teams'
import type { SeatId } from '@shared/vocabulary'
import type { ShowEvent } from '../core/events'
import { playerOf, type Player } from '../core/player'
import { nameOf } from '../core/seats'
import { isRoundRunning, playOf, type Show } from '../core/state'
import { inSentence, tokenName, tokenWithValue, type Money } from '../core/wording'
import { bankruptLoss, winnings } from './prize-news'

type Event<Type extends ShowEvent['type']> = ShowEvent & { type: Type }

/** The member who played this step, even if the step then rotated the team. */
export function actorIn(events: ShowEvent[], show: Show, seatId: SeatId): Player {
  const rotation = events.find(
    (event): event is Event<'lineup-changed'> =>
      event.type === 'lineup-changed' && event.cause === 'rotation' && event.seatId === seatId,
  )
  return playerOf(show, seatId, rotation?.memberId)
}

function whoIsUp(show: Show, seatId: SeatId): string {
  const { name, forTeam } = playerOf(show, seatId)
  return `${name} is up${forTeam}.`
}

function lineupNews({ seatId, memberId, lineup, cause }: Event<'lineup-changed'>, show: Show): string | null {
  if (cause === 'rotation') return null
  const { name, forTeam } = playerOf(show, seatId, memberId)
  if (cause === 'arrival') return `${name} joins ${nameOf(show, seatId)}.`
  const news =
    cause === 'move'
      ? `${name} takes the ${STAGE_ROWS[lineup.stage.indexOf(memberId)]} place${forTeam}.`
      : `${name} leaves ${nameOf(show, seatId)}.`
  const hasTurn = isRoundRunning(show) && playOf(show, 'round').turn === seatId
  return hasTurn ? `${news} ${playerOf(show, seatId).name} is up.` : news
}

function payment({ reason, by, purse }: Event<'money-changed'>, team: string, money: Money): string | undefined {
  if (reason === 'runner-up') return `${money(by)} goes to ${team}.`
  if (reason === 'steal' && by < 0) return `That steals ${money(-by)} from ${team}!`
  if (reason !== 'correction') return undefined
  return `The ${purse === 'total' ? 'total' : 'round money'} for ${team} goes ${by > 0 ? 'up' : 'down'} by ${money(Math.abs(by))}.`
}

/** What a team show says in its own way. Undefined where the usual sentence will do, with the member as its subject. */
export function teamSentence(
  event: ShowEvent,
  events: ShowEvent[],
  { name, forTeam }: Player,
  show: Show,
  money: Money,
): string | null | undefined {
  const team = 'seatId' in event ? nameOf(show, event.seatId) : ''
  switch (event.type) {
    case 'lineup-changed':
      return lineupNews(event, show)
    case 'turn-moved':
      return whoIsUp(show, event.seatId)
    case 'buzzed':
      return `${name} buzzes in${forTeam}!`
    case 'locked-out':
      return `Every member of ${team} is locked out.`
    case 'tie-broken':
      return `That puts ${team} in the bonus round.`
    case 'solved':
      return `${name} solves it${winnings(events, event, money)}${forTeam}!`
    case 'went-bankrupt': {
      const loss = bankruptLoss(events, event.seatId, event.lost, money)
      return loss ? `Bankrupt! That costs ${team} ${loss}.` : undefined
    }
    case 'mystery-flipped':
      return event.prize === null ? undefined : `The Mystery hides ${money(event.prize)}${forTeam}!`
    case 'envelope-opened': {
      const prize = event.prize.name === null ? money(event.prize.value) : inSentence(event.prize.name)
      return event.won ? `The envelope holds ${prize}${forTeam}!` : undefined
    }
    case 'prize-awarded': {
      const { name: prize, value } = event.prize
      const worth = prize !== null && value > 0 ? `, worth ${money(value)}` : ''
      return `A Word Drop prize${forTeam}: ${prize ?? money(value)}${worth}!`
    }
    case 'money-changed':
      return payment(event, team, money)
    case 'token-gained': {
      const token = (event.token.kept ? tokenWithValue : tokenName)(event.token, money)
      return {
        wedge: `${name} picks up ${token}${forTeam}.`,
        halves: `Two halves win ${team} ${token}!`,
        host: `The host gives ${team} ${token}.`,
        swap: `The swap gives ${team} back ${token}.`,
      }[event.cause]
    }
    case 'token-lost':
      return event.cause === 'host' ? `The host takes ${tokenName(event.token, money)} from ${team}.` : undefined
    default:
      return undefined
  }
}
