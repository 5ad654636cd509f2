import type { ClockView } from './board-view'

/** The show can go on around a paused countdown or turn clock, but not around these. */
const AWAITED_CLOCKS = ['spin', 'tile', 'last-call', 'bonus']

export function waitsToResume(show: { paused: boolean }, clock: ClockView | null): boolean {
  return show.paused && AWAITED_CLOCKS.includes(clock?.name ?? '')
}
