import type { Result, WordDropSettings } from '@shared/word-drop'
import { existsSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import { z } from 'zod'
import { causeOf } from '../../problem'
import { readVersioned } from '../../storage/shelf'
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

/** All that Word Drop keeps, in one file. A file that cannot be read is never written over. */
export class Records {
  current: Saved = schema.parse({ format: FORMAT })
  private readonly path: string
  private mayWrite = true

  constructor(
    dataDir: string,
    private readonly warn: (text: string) => void,
  ) {
    this.path = join(dataDir, 'word-drop.json')
    try {
      if (existsSync(this.path)) this.current = readVersioned(this.path, { format: FORMAT, schema })
    } catch (error) {
      const cause = causeOf(error)
      const aside = cause.startsWith('it is damaged') ? this.setAside() : null
      this.mayWrite = aside !== null
      const outcome = aside ? `It is kept as ${aside}` : 'It is left as it is, and no score is saved'
      warn(`Cannot use ${this.path}: ${cause}. ${outcome}.`)
    }
  }

  best(key: string): Result | undefined {
    return this.current.bests[key]
  }

  change(changes: Partial<Saved>): void {
    this.current = { ...this.current, ...changes }
    try {
      if (this.mayWrite) writeFileAtomic.sync(this.path, JSON.stringify(this.current, null, 2))
    } catch (error) {
      this.warn(`Word Drop's scores could not be saved: ${causeOf(error)}. They hold until you leave it.`)
    }
  }

  private setAside(): string | null {
    const aside = `${this.path}.damaged-${Date.now()}`
    try {
      renameSync(this.path, aside)
      return aside
    } catch {
      return null
    }
  }
}
