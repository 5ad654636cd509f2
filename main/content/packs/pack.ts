import type { Alphabet } from '@shared/puzzles'
import { asTyped, type PackEntry } from '../../engine/puzzle/puzzle'
import { currentFormat, type Upgrade } from '../../storage/upgrades'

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
