import { brandingSchema } from '@shared/branding'
import { mixerSchema, optionsSchema, padButtonSchema } from '@shared/console-commands'
import { DEFAULT_LOOK } from '@shared/look'
import { LENGTHS } from '@shared/plan'
import { SOUNDS } from '@shared/sound'
import { MAX_SEATS } from '@shared/vocabulary'
import { existsSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import { z } from 'zod'
import { readJsonFile } from '../library/json-file'
import { causeOf } from '../problem'

const SETTINGS_FORMAT = 1

const binding = z.union([z.object({ code: z.string(), name: z.string() }), padButtonSchema])

export type Binding = z.infer<typeof binding>

export const DEFAULT_BINDINGS: Binding[] = Array.from({ length: MAX_SEATS }, (_, place) => ({
  code: `Digit${place + 1}`,
  name: String(place + 1),
}))

const display = z.object({ id: z.number(), label: z.string(), width: z.number(), height: z.number() })

export type KnownDisplay = z.infer<typeof display>

/** Ids change across reboots, so a display is also known by its name and size. */
export function findDisplay<Display extends KnownDisplay>(
  displays: Display[],
  known: KnownDisplay,
): Display | undefined {
  const isAlike = ({ label, width, height }: Display) =>
    label === known.label && width === known.width && height === known.height
  const alike = displays.filter(isAlike)
  return displays.find(({ id }) => id === known.id) ?? (alike.length === 1 ? alike[0] : undefined)
}

const settingsFile = z.object({
  format: z.literal(SETTINGS_FORMAT),
  names: z.array(z.string()).default([]),
  teams: z
    .object({ names: z.array(z.string()), members: z.array(z.array(z.string())) })
    .nullable()
    .default(null),
  /** Whether the last show that was set up was a team show. */
  inTeams: z.boolean().default(false),
  preset: z.string().nullable().default(null),
  length: z.enum(LENGTHS).default('full'),
  /** The packs of the last show that was set up from a preset. */
  packs: z.array(z.string()).default([]),
  display: z.union([z.enum(['auto', 'window']), display]).default('auto'),
  /** Where the console was when the host opened the show. */
  desk: display.nullable().default(null),
  buzzers: z.array(binding).length(MAX_SEATS).default(DEFAULT_BINDINGS),
  branding: brandingSchema.prefault(DEFAULT_LOOK),
  mixer: mixerSchema.default({ volume: 0.8, music: 0.7, effects: 1, muted: false, device: null }),
  options: optionsSchema
    .extend({ hostPlays: z.boolean().default(false) })
    .prefault({ turnSeconds: null, buzzerSpins: false, textWidth: 32 }),
  /** The host's logo and sounds: the original's name, and the copy in the media folder. */
  media: z.partialRecord(z.enum(['logo', ...SOUNDS]), z.object({ name: z.string(), file: z.string() })).default({}),
})

export type Settings = z.infer<typeof settingsFile>

export class SettingsStore {
  current: Settings = settingsFile.parse({ format: SETTINGS_FORMAT })
  private readonly path: string
  private mayOverwrite = true

  constructor(
    dataDir: string,
    private readonly warn: (text: string) => void,
  ) {
    this.path = join(dataDir, 'settings.json')
    if (existsSync(this.path)) this.load()
  }

  change(changes: Partial<Settings>): void {
    this.current = { ...this.current, ...changes }
    try {
      if (this.mayOverwrite) writeFileAtomic.sync(this.path, JSON.stringify(this.current, null, 2), { fsync: false })
    } catch (error) {
      this.warn(`Settings could not be saved: ${causeOf(error)}. They hold until you quit.`)
    }
  }

  private load(): void {
    try {
      const { format } = readJsonFile(this.path, z.object({ format: z.number() }))
      this.mayOverwrite = format <= SETTINGS_FORMAT
      if (this.mayOverwrite) this.current = readJsonFile(this.path, settingsFile)
      else
        this.warn(
          `A newer Wheelhouse saved ${this.path} (format ${format}). It is left as it is, and the defaults apply.`,
        )
    } catch (error) {
      this.warn(`${causeOf(error)} ${this.setAside()}, and the defaults apply.`)
    }
  }

  private setAside(): string {
    const aside = `${this.path}.damaged-${Date.now()}`
    try {
      renameSync(this.path, aside)
      return `It is kept as ${aside}`
    } catch {
      this.mayOverwrite = false
      return 'It is left as it is'
    }
  }
}
