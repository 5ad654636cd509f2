import type { Cue } from '@shared/board-view'
import { BEST_ROUNDS_KEPT } from '@shared/solo'
import type { Round, Solo } from '@shared/solo-state'
import { roundOf } from './state'

/** Solo reuses the show's cues, which need a seat id. */
const seatId = 0

/** Returns the record that the round breaks, if any. An equal score ranks below the older one. */
function bank(solo: Solo, { money, puzzle, turns }: Round, day: string): 'round' | 'run' | null {
  const isBestRound = money > (solo.bestRounds[0]?.money ?? 0)
  solo.total += money
  solo.run = { rounds: solo.run.rounds + 1, money: solo.run.money + money }
  const isBestRun = solo.run.money > solo.bestRun.money
  if (isBestRun) solo.bestRun = { ...solo.run }
  if (money > 0) {
    const rounds = [...solo.bestRounds, { money, category: puzzle.category, turns, day }]
    solo.bestRounds = rounds.sort((a, b) => b.money - a.money).slice(0, BEST_ROUNDS_KEPT)
  }
  if (isBestRound) return 'round'
  return isBestRun ? 'run' : null
}

export function settle(solo: Solo, ending: 'solved' | 'wrong' | 'given-up', today: string): Cue[] {
  const round = roundOf(solo)
  const record = ending === 'solved' ? bank(solo, round, today) : null
  round.phase = { name: 'over', ending, record }
  if (ending === 'solved') return [{ kind: 'solve', seatId, amount: round.money }]
  solo.run = { rounds: 0, money: 0 }
  return ending === 'wrong' ? [{ kind: 'wrong', seatId }, { kind: 'reveal' }] : [{ kind: 'reveal' }]
}

/** Undo adds back what was cleared, so it loses nothing that has been won since. */
export function resetTotal(solo: Solo): Cue[] {
  solo.cleared = solo.total
  solo.total = 0
  return []
}

export function undoReset(solo: Solo): Cue[] {
  solo.total += solo.cleared ?? 0
  solo.cleared = null
  return []
}
