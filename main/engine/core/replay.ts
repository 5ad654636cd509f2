import type { PlayedPuzzle, Show } from './state'

export const missedIn = ({ played }: Show): PlayedPuzzle[] => played.filter(({ isSolved }) => !isSolved)

/** The puzzle that a replay plays next. */
export function replayDue({ replay, played }: Show): PlayedPuzzle | undefined {
  return played.find(({ puzzle }) => puzzle.answer === replay?.answers[0])
}

/** A replay goes from one missed puzzle's segment to the next, and then back to its recap. */
export function nextSegment(show: Show): number {
  return replayDue(show)?.segment ?? show.replay?.backTo ?? show.segment + 1
}
