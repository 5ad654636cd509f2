import type { LeaderboardRow, Result } from '@shared/word-drop'

export interface Turn extends Result {
  seatId: number
}

/** Below zero if `a` is the better: most words, and then most points. */
export const byWords = (a: Result, b: Result): number => b.words - a.words || b.score - a.score

/** Each seat's best turn, best first. Equals share a rank, and those yet to play follow in seat order. */
export function leaderboardOf(seats: Pick<LeaderboardRow, 'id' | 'name' | 'place'>[], turns: Turn[]): LeaderboardRow[] {
  const bestOf = (id: number) => turns.filter(({ seatId }) => seatId === id).sort(byWords)[0]
  const bests = seats.flatMap(({ id }) => bestOf(id) ?? [])
  return seats
    .map(({ id, name, place }): LeaderboardRow => {
      const best = bestOf(id)
      if (!best) return { id, name, place, result: null }
      const rank = 1 + bests.filter((other) => byWords(other, best) < 0).length
      return { id, name, place, result: { words: best.words, score: best.score, rank } }
    })
    .sort((a, b) => (a.result?.rank ?? seats.length + 1) - (b.result?.rank ?? seats.length + 1))
}
