import type { BoardView } from './board-view'

/** The show cannot go on while one of these clocks is paused. A paused countdown or turn clock does not stop it. */
const AWAITED_CLOCKS = ['spin', 'tile', 'last-call', 'bonus']
/** These hide the clock, and go when the show resumes. */
const CARDS = ['join', 'leaderboard', 'draw']

export const isAwaited = (clock: { name: string } | null): boolean => AWAITED_CLOCKS.includes(clock?.name ?? '')

/** What Space and the API's `next` do in place of the prompt's own step, if the show is held up. */
export function resumeCommand(
  show: { paused: boolean; blank: boolean; awaitsComputer: boolean },
  { scene, clock }: BoardView,
) {
  if (show.blank) return { type: 'blank', on: false } as const
  return show.paused && (CARDS.includes(scene.kind) || isAwaited(clock) || show.awaitsComputer)
    ? ({ type: 'pause', on: false } as const)
    : null
}
