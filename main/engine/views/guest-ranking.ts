import type { GuestId } from '@shared/room'
import type { Show } from '../core/state'

export type Ranked<Item> = Item & { points: number; rank: number }

/** Best first. Of two with equal points, the one who had them sooner is ahead. Those with none share the last rank. */
export function rankGuests<Item extends { id: GuestId }>(guests: Item[], scores: Show['guestScores']): Ranked<Item>[] {
  const totals = new Map<GuestId, { points: number; order: number }>()
  for (const { guestId, points, order } of Object.values(scores).flat()) {
    const before = totals.get(guestId) ?? { points: 0, order }
    totals.set(guestId, { points: before.points + points, order: Math.max(before.order, order) })
  }
  const sorted = guests
    .map((guest) => ({ guest, points: 0, order: 0, ...totals.get(guest.id) }))
    .sort((a, b) => b.points - a.points || a.order - b.order)
  const scorers = sorted.filter(({ points }) => points > 0).length
  return sorted.map(({ guest, points }, index) => ({ ...guest, points, rank: Math.min(index, scorers) + 1 }))
}
