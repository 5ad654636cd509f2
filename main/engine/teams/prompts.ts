import type { SeatId } from '@shared/vocabulary'
import { nameOf, standingsOf } from '../core/seats'
import type { Show } from '../core/state'
import { listOf, type Money } from '../core/wording'
import { rosterOf, type Teams } from './teams'

/** The board names everyone. The host reads out no more than this. */
const MOST_NAMES = 4

export function introduction(show: Show, teams: Teams, seatId: SeatId): string {
  const members = rosterOf(teams)[seatId] ?? []
  const named = members.length > MOST_NAMES ? members.slice(0, MOST_NAMES - 1) : members
  const others = members.length > named.length ? [`${members.length - named.length} more`] : []
  return `Playing for ${nameOf(show, seatId)}: ${listOf([...named, ...others])}. Tell us about your team, ${members[0]}.`
}

/** `stake` is "lead" or "win". */
export function leadingTeamLine(show: Show, stake: string, money: Money): string {
  const top = standingsOf(show).filter(({ rank }) => rank === 1)
  const [names, total] = [listOf(top.map(({ name }) => name)), money(top[0]?.total ?? 0)]
  return top.length === 1 ? `The ${stake} goes to ${names}, with ${total}` : `${names} share the ${stake} on ${total}`
}
