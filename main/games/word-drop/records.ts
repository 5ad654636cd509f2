import type { Result, WordDropSettings } from '@shared/word-drop'
import { z } from 'zod'
import type { DataFolder } from '../../storage/data-folder'
import { indented, KeptFile } from '../../storage/kept-file'
import { settingsSchema } from './settings'

const FORMAT = 1

const count = z.int().nonnegative()
const result = z.object({ words: count, score: count })

const schema = z.object({
  format: z.literal(FORMAT),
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
  format: FORMAT,
  schema,
  print: indented,
  what: "Word Drop's scores",
  without: 'Word Drop starts afresh',
}

/** All that Word Drop keeps, in one file. */
export class Records {
  current: Saved
  private readonly file: KeptFile<Saved>

  constructor(folder: DataFolder) {
    this.file = new KeptFile<Saved>(folder, 'word-drop.json', CONTENTS)
    this.current = this.file.load() ?? schema.parse({ format: FORMAT })
  }

  best(key: string): Result | undefined {
    return this.current.bests[key]
  }

  change(changes: Partial<Saved>): void {
    this.current = { ...this.current, ...changes }
    this.file.save(this.current, { fsync: true })
  }
}
