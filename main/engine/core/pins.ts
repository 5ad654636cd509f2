import type { Alphabet } from '@shared/puzzles'
import { hasPuzzle, type PuzzleSegment, type Segment } from '@shared/show-parts'
import { checkPuzzle, type PackPuzzle } from '../puzzle/puzzle'
import { segmentOf, type Show } from './state'

export function pinnedPuzzles(rundown: Segment[], alphabet: Alphabet): PackPuzzle[] {
  return rundown.filter(hasPuzzle).flatMap(({ pin }) => {
    const puzzle = pin && checkPuzzle(pin, alphabet)
    return !puzzle || 'problem' in puzzle ? [] : puzzle
  })
}

/** A pin is used only as its segment's first puzzle, and only if the room has not seen it. */
export function pinDue(show: Show, kind: PuzzleSegment['kind']): PackPuzzle | undefined {
  const segment = segmentOf(show)
  if (segment.kind !== kind || show.play?.kind === kind) return undefined
  return pinnedPuzzles([segment], show.setup.alphabet).find(({ answer }) => !show.seen.includes(answer))
}

export function withoutPins(rundown: Segment[]): Segment[] {
  return rundown.map((segment) => (hasPuzzle(segment) && segment.pin ? { ...segment, pin: undefined } : segment))
}
