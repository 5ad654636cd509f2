import type { BoardView } from './board-view'

/** The show can go on around a paused countdown or turn clock, but not around these. */
const AWAITED_CLOCKS = ['spin', 'tile', 'last-call', 'bonus']

export const isAwaited = (clock: { name: string } | null): boolean => AWAITED_CLOCKS.includes(clock?.name ?? '')

export function waitsToResume(show: { paused: boolean }, { scene, clock }: BoardView): boolean {
  // The join code hides the clock, and goes when the show resumes.
  return show.paused && (scene.kind === 'join' || isAwaited(clock))
}
