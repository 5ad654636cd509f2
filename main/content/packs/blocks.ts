import type { PackEntry } from '../../engine/puzzle/puzzle'

const BLOCK_SIZE = 1000

const blocksByFirst = new WeakMap<PackEntry, PackEntry[]>()
const blocksByList = new WeakMap<PackEntry[], PackEntry[][]>()

/** A small block is not kept, or a pack that grows by one puzzle at a time would have a block for each. */
function knownBlockAt(puzzles: PackEntry[], start: number): PackEntry[] | undefined {
  const first = puzzles[start]
  const block = first && blocksByFirst.get(first)
  return block && block.length >= BLOCK_SIZE / 2 && block.every((entry, index) => entry === puzzles[start + index])
    ? block
    : undefined
}

/** Cuts a pack into runs. Those that an edit left alone are the same arrays as before it. */
export function blocksOf(puzzles: PackEntry[]): PackEntry[][] {
  const blocks = blocksByList.get(puzzles) ?? []
  for (let start = blocks.length > 0 ? puzzles.length : 0; start < puzzles.length;) {
    let block = knownBlockAt(puzzles, start)
    if (!block) {
      let end = start + 1
      while (end < puzzles.length && end - start < BLOCK_SIZE && !knownBlockAt(puzzles, end)) end++
      block = puzzles.slice(start, end)
      if (block[0]) blocksByFirst.set(block[0], block)
    }
    blocks.push(block)
    start += block.length
  }
  blocksByList.set(puzzles, blocks)
  return blocks
}

/** Puzzles are never changed in place, so after an edit to a large pack only one block is worked out again. */
export function perBlock<Value>(work: (block: PackEntry[]) => Value): (block: PackEntry[]) => Value {
  const known = new WeakMap<PackEntry[], Value>()
  return (block) => (known.has(block) ? known : known.set(block, work(block))).get(block) as Value
}
