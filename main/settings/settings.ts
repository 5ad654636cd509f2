import { brandingSchema } from '@shared/branding'
import { mixerSchema, optionsSchema, padButtonSchema, type Options } from '@shared/console-commands'
import { crewSchema, DEFAULT_CREW } from '@shared/crew'
import { DEFAULT_LOOK } from '@shared/look'
import { LENGTHS } from '@shared/plan'
import { SOUNDS } from '@shared/sound'
import { z } from 'zod'
import type { DataFolder } from '../storage/data-folder'
import { SavedObject } from '../storage/json-file'
import { currentFormat, type Upgrade } from '../storage/upgrades'
import { DEFAULT_BINDINGS, withEverySeat } from './default-bindings'

const SETTINGS_UPGRADES: Upgrade[] = []

const binding = z.union([z.object({ code: z.string(), name: z.string() }), padButtonSchema])

export type Binding = z.infer<typeof binding>

const DEFAULT_OPTIONS: Options = {
  turnSeconds: null,
  buzzerSpins: false,
  hostPlays: false,
  playAlong: false,
  cornerCode: true,
  wifi: null,
  phonePlays: false,
  largePrint: false,
  zoom: 1,
  textWidth: 32,
}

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
  format: z.literal(currentFormat(SETTINGS_UPGRADES)),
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
  /** With no projector, a show's board fills the console's own screen. */
  oneScreen: z.boolean().default(false),
  /** Where the console was when the host opened the show. */
  desk: display.nullable().default(null),
  buzzers: z.array(binding).min(8).max(DEFAULT_BINDINGS.length).transform(withEverySeat).default(DEFAULT_BINDINGS),
  /** It has no language until the host has changed it. */
  branding: brandingSchema.prefault({ ...DEFAULT_LOOK, language: undefined }),
  /** The title and currency before they were next changed, for older journals that do not hold their own. */
  lookOfOlderShows: brandingSchema.pick({ title: true, currency: true }).optional(),
  mixer: mixerSchema
    .extend({ beds: mixerSchema.shape.beds.default(1) })
    .prefault({ volume: 0.8, music: 0.7, effects: 1, muted: false, device: null }),
  options: optionsSchema
    .partial()
    .transform((saved) => ({ ...DEFAULT_OPTIONS, ...saved }))
    .prefault({}),
  crew: crewSchema.default(DEFAULT_CREW),
  /** The host's logo and sounds: the original's name, and the copy in the media folder. */
  media: z.partialRecord(z.enum(['logo', ...SOUNDS]), z.object({ name: z.string(), file: z.string() })).default({}),
})

export type Settings = z.infer<typeof settingsFile>

const CONTENTS = { upgrades: SETTINGS_UPGRADES, schema: settingsFile, what: 'Settings', without: 'the defaults apply' }

export class SettingsStore extends SavedObject<Settings> {
  constructor(folder: DataFolder) {
    super(folder, 'settings.json', CONTENTS)
  }
}
