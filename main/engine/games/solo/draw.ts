import type { Alphabet } from '@shared/puzzles'
import type { Chance } from '../../core/chance'
import { asTyped, checkPuzzle, type PackEntry, type Puzzle } from '../../puzzle/puzzle'

function* candidates(entries: readonly PackEntry[], played: ReadonlySet<string>, chance: Chance) {
  const fresh = entries.filter(({ answer }) => !played.has(answer))
  const first = fresh.length > 0 ? chance.below(fresh.length) : 0
  yield* fresh.slice(first)
  yield* fresh.slice(0, first)
  const byAnswer = new Map(entries.map((entry) => [entry.answer, entry]))
  for (const answer of played) {
    const entry = byAnswer.get(answer)
    if (entry) yield entry
  }
}

/**
 * An unplayed puzzle, or else the one played longest ago, which `played` lists first.
 * It passes over any that an edit of the pack's file has spoiled. `key` is what to note as played.
 */
export function drawPuzzle(
  { puzzles, alphabet }: { puzzles: readonly PackEntry[]; alphabet: Alphabet },
  played: ReadonlySet<string>,
  chance: Chance,
): { puzzle: Puzzle; key: string } | null {
  for (const entry of candidates(puzzles, played, chance)) {
    const puzzle = checkPuzzle(asTyped(entry), alphabet)
    if (!('problem' in puzzle)) return { puzzle, key: entry.answer }
  }
  return null
}
