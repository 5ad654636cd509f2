import type { DeskSeat } from '@shared/desk-view'
import type { GuestView } from '@shared/room'
import { tally } from '@shared/tally'

const MOST_NAMED = 3

function named(people: { name: string }[], noun: string): string {
  if (people.length > MOST_NAMED) return tally(people.length, noun)
  return new Intl.ListFormat('en-GB').format(people.map(({ name }) => name))
}

/** Says what bringing these guests up would do. */
export function describeSwap(coming: GuestView[], seats: DeskSeat[]): string {
  const [guests, isOne] = [named(coming, 'guest'), coming.length === 1]
  if (seats[0]?.inTeams) return `${guests} joins ${seats[0].name}.`
  if (seats.length === 0) return `${guests} ${isOne ? 'gets a new seat' : 'get new seats'}, and nobody leaves.`
  const leave = seats.length === 1 ? 'leaves' : 'leave'
  return `${guests} ${isOne ? 'comes' : 'come'} up, and ${named(seats, 'seat')} ${leave} the show with their money.`
}
