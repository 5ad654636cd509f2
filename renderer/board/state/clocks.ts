import type { BoardView, ClockView } from '@shared/board-view'
import type { ClockName } from '@shared/vocabulary'

export const URGENT_SECONDS = 5

const ANSWER_CLOCKS: ClockName[] = ['turn', 'final-solve', 'bonus']

export const minutesAndSeconds = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`

/** The clock, if it is one that the room should see. */
export function publicClock({ clock }: BoardView): ClockView | null {
  return clock && clock.name !== 'spin' && clock.name !== 'tile' && clock.name !== 'video' ? clock : null
}

/** A stopped clock means a pause, unless the host may have stopped it to judge an answer. */
export function isPaused({ clock, podiums }: BoardView): boolean {
  if (!clock || clock.running || clock.leftMs <= 0 || clock.name === 'video') return false
  return !ANSWER_CLOCKS.includes(clock.name) && !podiums.some((podium) => podium.status === 'buzzed')
}
