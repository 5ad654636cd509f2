import type { Alphabet } from '@shared/puzzles'
import { setImmediate } from 'node:timers/promises'
import { asTyped, type PackEntry } from '../../engine/puzzle/puzzle'
import { currentFormat, type Upgrade } from '../../storage/upgrades'
import { blocksOf, perBlock } from './blocks'

export const PACK_UPGRADES: Upgrade[] = []
export const PACK_FORMAT = currentFormat(PACK_UPGRADES)

export interface Pack<Entry extends PackEntry = PackEntry> {
  name: string
  alphabet: Alphabet
  /** Its answers are never shown to the host. */
  sealed: boolean
  /** No answer is there twice. */
  puzzles: Entry[]
}

export function withoutRepeats<Entry extends PackEntry>(puzzles: Entry[]): Entry[] {
  const answers = new Set<string>()
  return puzzles.filter(({ answer }) => !answers.has(answer) && answers.add(answer))
}

export function packJson({ name, alphabet: { letters, vowels, given }, sealed, puzzles }: Pack) {
  return { format: PACK_FORMAT, name, alphabet: { letters, vowels, given }, sealed, puzzles: puzzles.map(asTyped) }
}

/** Each starts with a comma. */
const blockBytes = perBlock((block) => Buffer.from(`,${JSON.stringify(block.map(asTyped)).slice(1, -1)}`))

/** `packJson` as it is stored. */
export function packBytes(pack: Pack): Buffer {
  const [start, end] = [JSON.stringify(packJson({ ...pack, puzzles: [] })).slice(0, -2), ']}']
  const blocks = blocksOf(pack.puzzles).map((block, index) => blockBytes(block).subarray(index === 0 ? 1 : 0))
  return Buffer.concat([Buffer.from(start), ...blocks, Buffer.from(end)])
}

const prepared = new WeakSet<PackEntry[]>()

/** Does most of the work of a large pack's first save ahead of it, a block at a time. */
export async function prepareBytes({ puzzles }: Pack): Promise<void> {
  if (prepared.has(puzzles)) return
  prepared.add(puzzles)
  for (const block of blocksOf(puzzles).slice(1)) blockBytes(await setImmediate(block))
}
