import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'

export interface Chance {
  /** A whole number from 0 up to, but not including, `count`. */
  below(count: number): number
}

/** The same key always gives the same draws. */
export function chanceFor(...key: (string | number)[]): Chance {
  let hash = 0x811c9dc5
  for (const character of key.join('/')) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193)
  const generator = xoroshiro128plus(hash)
  // The first outputs of similar seeds are alike.
  generator.jump()
  return { below: (count) => uniformInt(generator, 0, count - 1) }
}

export function pick<Item>(items: readonly Item[], chance: Chance): Item {
  const item = items.length > 0 ? items[chance.below(items.length)] : undefined
  if (item === undefined) throw new Error('There is nothing to pick from.')
  return item
}

export function shuffled<Item>(items: readonly Item[], chance: Chance): Item[] {
  const result: Item[] = []
  for (const item of items) result.splice(chance.below(result.length + 1), 0, item)
  return result
}
