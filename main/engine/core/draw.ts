import { hintAndNoteOf, type PuzzleUse } from '@shared/puzzles'
import { PUZZLE_USE_OF, type PuzzleSegment } from '@shared/show-parts'
import type { SeatId } from '@shared/vocabulary'
import { isLetter } from '../puzzle/alphabet'
import { cellsOf, type PackPuzzle, type Puzzle } from '../puzzle/puzzle'
import { pick, shuffled } from './chance'
import { pinDue, pinnedPuzzles } from './pins'
import { replayDue } from './replay'
import type { Step } from './step'

type Wish = (puzzle: PackPuzzle) => boolean

/** Each wish in turn narrows the pool, but only if some puzzle meets it. */
export function narrowed(puzzles: readonly PackPuzzle[], wishes: Wish[]): readonly PackPuzzle[] {
  return wishes.reduce((pool, wish) => {
    const met = pool.filter(wish)
    return met.length > 0 ? met : pool
  }, puzzles)
}

function fromPack(step: Step, use: PuzzleUse, wishes: Wish[]): Puzzle {
  const { drawn, seen, play, setup } = step.show
  const [drawnSet, seenSet] = [new Set(drawn), new Set(seen)]
  const pinned = new Set(pinnedPuzzles(setup.rundown, setup.alphabet).map(({ answer }) => answer))
  let pool = narrowed(step.sources.puzzles, [
    ({ answer }) => answer !== play?.puzzle.answer,
    ({ answer }) => !pinned.has(answer),
    ({ answer }) => !seenSet.has(answer),
    ({ answer }) => !step.sources.seenElsewhere?.has(answer),
    ...wishes,
  ])
  if (pool.every(({ answer }) => seenSet.has(answer))) {
    // A loaded puzzle counts as recent even if it was never shown, or swaps would alternate between two.
    const inPool = new Set(pool.map(({ answer }) => answer))
    const longestAgo = [...seen.filter((answer) => !drawnSet.has(answer)), ...drawn].find((answer) =>
      inPool.has(answer),
    )
    pool = narrowed(pool, [({ answer }) => answer === longestAgo])
  }
  pool = narrowed(pool, [({ answer }) => !drawnSet.has(answer), ({ suits }) => suits.includes(use)])
  return pick(pool, step.deal('puzzle'))
}

/** Never fails: a used-up pack begins again. */
export function drawPuzzle(step: Step, kind: PuzzleSegment['kind'], ...wishes: Wish[]): Puzzle {
  const { show } = step
  const missed = show.play ? undefined : replayDue(show)
  const puzzle =
    (missed?.segment === show.segment ? missed.puzzle : undefined) ??
    pinDue(show, kind) ??
    fromPack(step, PUZZLE_USE_OF[kind], wishes)
  return { category: puzzle.category, answer: puzzle.answer, rows: puzzle.rows, ...hintAndNoteOf(puzzle) }
}

/** One puzzle from each of up to `count` categories. A pinned puzzle is the only choice. */
export function drawChoices(step: Step, count: number): Puzzle[] {
  const choices: Puzzle[] = []
  const isNew = ({ category }: Puzzle): boolean => choices.every((choice) => choice.category !== category)
  while (choices.length < count) {
    const puzzle = drawPuzzle(step, 'bonus', isNew)
    if (!isNew(puzzle)) break
    choices.push(puzzle)
  }
  return choices
}

/** The order in which a puzzle's tiles turn by themselves. */
export function tileOrderOf(puzzle: Puzzle, step: Step): number[] {
  const letterTiles = cellsOf(puzzle).flatMap(({ index, character }) => (isLetter(character) ? index : []))
  return shuffled(letterTiles, step.deal('order'))
}

/** Here and not with the toss-up, since the bonus round loads one to break a tie. */
export function loadTossUp(step: Step, value: number, tied: SeatId[] | null): void {
  const puzzle = drawPuzzle(step, 'toss-up')
  step.emit({ type: 'toss-up-loaded', puzzle, value, tied, order: tileOrderOf(puzzle, step) })
  step.enter({ name: 'loaded' })
}
