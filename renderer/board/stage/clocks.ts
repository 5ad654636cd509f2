import type { BoardView, ClockView } from '@shared/board-view'

/** The clock, if it is one that the room should see. */
export function publicClock({ clock }: BoardView): ClockView | null {
  return clock && clock.name !== 'spin' && clock.name !== 'tile' ? clock : null
}

/** A stopped clock means a pause, unless the host has stopped it to judge an answer. */
export function isPaused({ clock, scene, podiums }: BoardView): boolean {
  if (!clock || clock.running || clock.leftMs <= 0) return false
  const inBonusRound = scene.kind === 'puzzle' && scene.mode === 'bonus'
  return !inBonusRound && !podiums.some((podium) => podium.status === 'buzzed')
}
