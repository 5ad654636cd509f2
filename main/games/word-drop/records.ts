import type { Result, WordDropSettings } from '@shared/word-drop'
import { z } from 'zod'
import type { DataFolder } from '../../storage/data-folder'
import { SavedObject } from '../../storage/json-file'
import { currentFormat, type Upgrade } from '../../storage/upgrades'
import { settingsSchema } from './settings'

const UPGRADES: Upgrade[] = []

const count = z.int().nonnegative()
const result = z.object({ words: count, score: count })

const schema = z.object({
  format: z.literal(currentFormat(UPGRADES)),
  settings: settingsSchema.prefault({}),
  /** By `levelKey` or `freeKey`. A level is here once it has been won. */
  bests: z.record(z.string(), result).default({}),
  /** The turns of each show's contest, by the show's id. */
  contests: z.record(z.string(), z.array(result.extend({ seatId: count }))).default({}),
})

type Saved = z.infer<typeof schema>

export const levelKey = (id: string): string => `level ${id}`

/** A best score holds only for the settings that it was made with. */
export function freeKey({ width, height, speed, water, seconds }: WordDropSettings, timed: boolean): string {
  return `${timed ? `${seconds}s` : 'endless'} ${width}x${height} ${speed}${water ? ' water' : ''}`
}

const CONTENTS = {
  upgrades: UPGRADES,
  schema,
  fsync: true,
  what: "Word Drop's scores",
  without: 'Word Drop starts afresh',
}

/** All that Word Drop keeps, in one file. */
export class Records extends SavedObject<Saved> {
  constructor(folder: DataFolder) {
    super(folder, 'word-drop.json', CONTENTS)
  }

  best(key: string): Result | undefined {
    return this.current.bests[key]
  }
}
