import { hintAndNoteOf, type Alphabet } from '@shared/puzzles'
import { hasPuzzle, PUZZLE_USE_OF, type PuzzleSegment, type Segment } from '@shared/show-parts'
import { chanceFor, pick } from '../core/chance'
import { narrowed } from '../core/draw'
import { pinnedPuzzles } from '../core/pins'
import { asTyped, type PackPuzzle } from '../puzzle/puzzle'

interface Pool {
  puzzles: PackPuzzle[]
  played: ReadonlySet<string>
  alphabet: Alphabet
}

/** Pins a puzzle to each of `open` for as long as the pool lasts. The other segments come back as they were. */
export function withDrawnPins(rundown: Segment[], open: PuzzleSegment[], pool: Pool, seed: number): Segment[] {
  const pinned = pinnedPuzzles(rundown, pool.alphabet)
  return rundown.map((segment) => {
    const free = pool.puzzles.filter(({ answer }) => pinned.every((pin) => pin.answer !== answer))
    if (!hasPuzzle(segment) || !open.includes(segment) || free.length === 0) return segment
    const best = narrowed(free, [
      ({ answer }) => !pool.played.has(answer),
      ({ suits }) => suits.includes(PUZZLE_USE_OF[segment.kind]),
      ({ category }) => pinned.every((pin) => pin.category !== category),
    ])
    const puzzle = pick(best, chanceFor(seed, 'pin', segment.id))
    pinned.push(puzzle)
    return { ...segment, pin: { category: puzzle.category, answer: asTyped(puzzle).answer, ...hintAndNoteOf(puzzle) } }
  })
}
