import type { Standing } from '@shared/board-view'

/** A larger tie is only counted on its step, and named among the other seats. */
export const MOST_ON_A_STEP = 3
/** From the left. */
const RANKS = [2, 1, 3]

/** Who stands on each step, and who is listed beneath. A rank that is held back is in neither. */
export function rostrumOf(standings: Standing[], heldBack: number) {
  const announced = standings.filter(({ rank }) => rank > heldBack)
  const steps = RANKS.map((rank) => ({ rank, seats: announced.filter((seat) => seat.rank === rank) }))
  const named = steps.flatMap(({ seats }) => (seats.length > MOST_ON_A_STEP ? [] : seats))
  return { steps, others: announced.filter((seat) => !named.includes(seat)) }
}
