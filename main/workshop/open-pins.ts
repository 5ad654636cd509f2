import type { Plan } from '@shared/plan'
import { hasPuzzle } from '@shared/show-parts'
import { pinnedPuzzles } from '../engine/show/pins'
import type { Stockroom } from './stockroom'

/**
 * The pinned answers that the host may see, as the plan spells them. In a show that draws from a sealed pack that is
 * none, since the host is playing. In any other it is all but those that only a sealed pack holds.
 */
export function openPins(stock: Stockroom, { rundown, packs }: Pick<Plan, 'rundown' | 'packs'>): string[] {
  const drawn = packs.flatMap((id) => stock.findPack(id) ?? [])
  if (drawn.some(({ sealed }) => sealed)) return []

  const pinned = rundown.filter(hasPuzzle).filter(({ pin }) => pin)
  const { alphabet } = drawn[0] ?? stock.library
  const answers = pinned.map((segment) => pinnedPuzzles([segment], alphabet)[0]?.answer ?? segment.pin?.answer)
  const wanted = new Set(answers)
  const heldBy = (sealed: boolean): Set<string | undefined> => {
    const holders = stock.packs.filter(({ pack }) => pack.sealed === sealed)
    const held = holders.flatMap(({ pack }) => pack.puzzles.filter(({ answer }) => wanted.has(answer)))
    return new Set(held.map(({ answer }) => answer))
  }
  const secret = heldBy(true)
  if (secret.size > 0) for (const answer of heldBy(false)) secret.delete(answer)
  return pinned.flatMap(({ pin }, index) => (pin && !secret.has(answers[index]) ? pin.answer : []))
}
