import type { Result } from '@shared/word-drop'
import { z } from 'zod'
import type { DataFolder } from '../../storage/data-folder'
import { SavedObject } from '../../storage/json-file'
import { currentFormat, type Upgrade } from '../../storage/upgrades'
import { isTimed, type Mode } from './modes'
import { settingsSchema } from './settings'

const UPGRADES: Upgrade[] = []

const count = z.int().nonnegative()
const result = z.object({ words: count, score: count })

const schema = z.object({
  format: z.literal(currentFormat(UPGRADES)),
  settings: settingsSchema.prefault({}),
  /** By `keyOf`. A level is here once it has been won. */
  bests: z.record(z.string(), result).default({}),
  /** The turns of each show's contest, by the show's id. */
  contests: z.record(z.string(), z.array(result.extend({ seatId: count }))).default({}),
})

const CONTENTS = {
  upgrades: UPGRADES,
  schema,
  fsync: true,
  what: "Word Drop's scores",
  without: 'Word Drop starts afresh',
}

export class Records extends SavedObject<z.infer<typeof schema>> {
  constructor(folder: DataFolder) {
    super(folder, 'word-drop.json', CONTENTS)
  }

  best(mode: Mode): Result | undefined {
    return this.current.bests[this.keyOf(mode)]
  }

  setBest(mode: Mode, result: Result): void {
    this.change({ bests: { ...this.current.bests, [this.keyOf(mode)]: result } })
  }

  /** Outside the campaign, a best score holds only for the settings that it was made with. */
  private keyOf(mode: Mode): string {
    if (mode.name === 'level') return `level ${mode.level.id}`
    const { width, height, speed, water, seconds } = this.current.settings
    return `${isTimed(mode) ? `${seconds}s` : 'endless'} ${width}x${height} ${speed}${water ? ' water' : ''}`
  }
}
