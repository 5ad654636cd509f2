import { PUZZLE_USES } from '@shared/puzzles'
import type { Chance } from '../core/chance'
import type { PackEntry } from '../puzzle/puzzle'

export const POOL_SIZE = 1000

function sample<Item>(items: Item[], count: number, chance: Chance): Item[] {
  if (items.length <= count) return items
  const chosen = new Set<number>()
  while (chosen.size < count) chosen.add(chance.below(items.length))
  return items.filter((_, index) => chosen.has(index))
}

/**
 * The puzzles that a show takes with it, so that it can be resumed even if the library changes. From a large
 * supply it takes a sample of unplayed puzzles, with some for every use, and then those played longest ago.
 */
export function samplePool(puzzles: readonly PackEntry[], played: ReadonlySet<string>, chance: Chance): PackEntry[] {
  if (puzzles.length <= POOL_SIZE) return [...puzzles]
  const fresh = puzzles.filter(({ answer }) => !played.has(answer))
  const suited = PUZZLE_USES.map((use) => fresh.filter(({ suits }) => suits.includes(use)))
  const pool = new Set(suited.flatMap((each) => sample(each, POOL_SIZE / 4, chance)))
  const others = fresh.filter((puzzle) => !pool.has(puzzle))
  for (const puzzle of sample(others, POOL_SIZE - pool.size, chance)) pool.add(puzzle)
  if (pool.size === POOL_SIZE) return [...pool]

  const byAnswer = new Map(puzzles.map((puzzle) => [puzzle.answer, puzzle]))
  return [...pool, ...[...played].flatMap((answer) => byAnswer.get(answer) ?? [])].slice(0, POOL_SIZE)
}
