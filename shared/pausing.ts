import type { BoardView } from './board-view'

/** The show can go on around a paused countdown or turn clock, but not around these. */
const AWAITED_CLOCKS = ['spin', 'tile', 'last-call', 'bonus']

export function waitsToResume(show: { paused: boolean }, { scene, clock }: BoardView): boolean {
  // The join code hides the clock, and goes when the show resumes.
  return show.paused && (scene.kind === 'join' || AWAITED_CLOCKS.includes(clock?.name ?? ''))
}
