import type { Alphabet } from '@shared/puzzles'
import { hasPuzzle, type PuzzleSegment, type Segment } from '@shared/show-parts'
import { chanceFor, pick } from '../core/chance'
import { narrowed } from '../core/draw'
import { pinnedPuzzles } from '../core/pins'
import { asTyped, type PackPuzzle } from '../puzzle/puzzle'

interface Hand {
  puzzles: PackPuzzle[]
  played: ReadonlySet<string>
  alphabet: Alphabet
}

/** Pins a puzzle to each of `open` for as long as the hand lasts. The other segments come back as they were. */
export function withDrawnPins(rundown: Segment[], open: PuzzleSegment[], hand: Hand, seed: number): Segment[] {
  const pinned = pinnedPuzzles(rundown, hand.alphabet)
  return rundown.map((segment) => {
    const free = hand.puzzles.filter(({ answer }) => pinned.every((pin) => pin.answer !== answer))
    if (!hasPuzzle(segment) || !open.includes(segment) || free.length === 0) return segment
    const pool = narrowed(free, [
      ({ answer }) => !hand.played.has(answer),
      ({ suits }) => suits.includes(segment.kind),
      ({ category }) => pinned.every((pin) => pin.category !== category),
    ])
    const puzzle = pick(pool, chanceFor(seed, 'pin', segment.id))
    pinned.push(puzzle)
    return { ...segment, pin: { category: puzzle.category, answer: asTyped(puzzle).answer } }
  })
}
