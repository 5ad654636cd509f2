import type { Result, WordDropSettings } from '@shared/word-drop'
import { join } from 'node:path'
import { z } from 'zod'
import { KeptFile } from '../../storage/kept-file'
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
  without: 'Word Drop starts afresh',
  unsaved: (cause: string) => `Word Drop's scores could not be saved: ${cause}. They hold until you leave it.`,
}

/** All that Word Drop keeps, in one file. */
export class Records {
  current: Saved
  private readonly file: KeptFile<Saved>

  constructor(dataDir: string, warn: (text: string) => void) {
    this.file = new KeptFile(join(dataDir, 'word-drop.json'), CONTENTS, warn)
    this.current = this.file.load() ?? schema.parse({ format: FORMAT })
  }

  best(key: string): Result | undefined {
    return this.current.bests[key]
  }

  change(changes: Partial<Saved>): void {
    this.current = { ...this.current, ...changes }
    this.file.save(JSON.stringify(this.current, null, 2), { fsync: true })
  }
}
