import type { PackPuzzle, Puzzle, PuzzleUse } from '../puzzle/puzzle'
import { pick } from './chance'
import type { Step } from './step'

type Wish = (puzzle: PackPuzzle) => boolean

/** Never fails: each wish narrows the pack only if some puzzle meets it, and a used-up pack begins again. */
export function drawPuzzle(step: Step, use: PuzzleUse, ...wishes: Wish[]): Puzzle {
  const { drawn, seen, play } = step.show
  const [drawnSet, seenSet] = [new Set(drawn), new Set(seen)]
  let pool = step.sources.puzzles
  const narrow = (wish: Wish): void => {
    const met = pool.filter(wish)
    if (met.length > 0) pool = met
  }

  narrow(({ answer }) => answer !== play?.puzzle.answer)
  narrow(({ answer }) => !seenSet.has(answer))
  wishes.forEach(narrow)
  if (pool.every(({ answer }) => seenSet.has(answer))) {
    // A puzzle that was only loaded goes to the back too, or swaps would offer the same two for ever.
    const inPool = new Set(pool.map(({ answer }) => answer))
    const longestAgo = [...seen.filter((answer) => !drawnSet.has(answer)), ...drawn].find((answer) =>
      inPool.has(answer),
    )
    narrow(({ answer }) => answer === longestAgo)
  }
  narrow(({ answer }) => !drawnSet.has(answer))
  narrow(({ suits }) => suits.includes(use))

  const { category, answer, rows } = pick(pool, step.deal('puzzle'))
  return { category, answer, rows }
}

/** One puzzle from each of up to `count` categories. */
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
