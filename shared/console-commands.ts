import { z } from 'zod'
import { ASSET_KINDS } from './assets'
import { brandingSchema } from './branding'
import { command, nameSchema, showCommandSchema } from './commands'
import { CREW_MOMENTS, crewSchema } from './crew'
import { gameCommandSchema } from './game-commands'
import { networkCommandSchema } from './network-commands'
import { roomCommandSchema } from './room-commands'
import { computerSchema, helpsSchema, introductionSchema } from './seat-options'
import { PADS, SOUNDS } from './sound'
import { MAX_MEMBERS } from './teams'
import { MAX_SEATS, MIN_SEATS, SEAT_PLACES, ZOOMS } from './vocabulary'
import { planChoiceFields, workshopCommandSchema } from './workshop-commands'

/** The step that the host was looking at. A command from an earlier one is refused. */
const at = z.int().nonnegative()
const on = z.boolean()
const place = z.literal(SEAT_PLACES)
const level = z.number().min(0).max(1)
const text = z.string().max(300)

export const namesSchema = z
  .array(nameSchema)
  .min(MIN_SEATS, `A show needs at least ${MIN_SEATS} contestants.`)
  .max(MAX_SEATS, `A show has at most ${MAX_SEATS} contestants.`)

/** When these are given, `names` are the teams', and there is one list for each. */
export const membersSchema = z
  .array(z.array(nameSchema).max(MAX_MEMBERS, `A team has at most ${MAX_MEMBERS} members.`))
  .min(MIN_SEATS, `A team show needs at least ${MIN_SEATS} teams.`)
  .max(MAX_SEATS, `A show has at most ${MAX_SEATS} teams.`)

export const padButtonSchema = z.object({ pad: text, button: z.int().nonnegative() })

export const mixerSchema = z.object({
  volume: level,
  music: level,
  beds: level,
  effects: level,
  muted: z.boolean(),
  device: z.object({ id: text, label: text }).nullable(),
})

export const optionsSchema = z.object({
  turnSeconds: z.int().min(3).max(120).nullable(),
  buzzerSpins: z.boolean(),
  /** The host plays too, so the desk hides answers and checks typed solutions. */
  hostPlays: z.boolean(),
  /** Anyone with a phone can join as a guest, and guess at every puzzle. */
  playAlong: z.boolean(),
  /** A small join code stays in a corner of the board. */
  cornerCode: z.boolean(),
  /** For the lobby. An open network has an empty password. */
  wifi: z
    .object({
      name: z.string().min(1, 'The Wi-Fi needs a name.').max(32, 'A Wi-Fi’s name has at most 32 characters.'),
      password: z.string().max(64, 'A Wi-Fi’s password has at most 64 characters.'),
    })
    .nullable(),
  /** A contestant's phone can spin and call letters on their turn. */
  phonePlays: z.boolean(),
  /** The board has larger words and less else. */
  largePrint: z.boolean(),
  /** Of the app's own console. A browser has its own zoom. */
  zoom: z.literal(ZOOMS),
  /** For the board as plain text. */
  textWidth: z.int().min(14, 'The board is 14 tiles wide.').max(120, 'The widest is 120 characters.'),
})

/** What a page can have under way: the test card, a buzzer check or binding, and a turn of a game. */
export const RELEASABLE = ['test-card', 'buzzers', 'game'] as const
export type Releasable = (typeof RELEASABLE)[number]

const mediaSlot = z.enum(['logo', ...SOUNDS])

/** Everything that the console may ask of the main process. */
export const consoleCommandSchema = z.discriminatedUnion('type', [
  command('step', { at, command: showCommandSchema }),
  command('undo', { at }),
  command('redo', { at }),
  /** Takes back a typed solution's verdict, and gives the other. */
  command('overrule', { at }),
  command('pause', { on }),
  command('blank', { on }),
  /** In milliseconds since 1970. */
  command('set-end-time', { time: z.int().nonnegative().max(8e15).nullable() }),
  command('set-timer', { seconds: z.int().min(1).max(3600).nullable() }),
  /** Null stops what the soundboard is playing. */
  command('play-sound', { sound: z.enum(PADS).nullable() }),

  command('new-show', {
    names: namesSchema,
    members: membersSchema.optional(),
    /** These three go by seat, in the order of `names`. */
    helps: z.array(helpsSchema).max(MAX_SEATS).optional(),
    computers: z.array(computerSchema).max(MAX_SEATS).optional(),
    introductions: z.array(introductionSchema).max(MAX_SEATS).optional(),
    ...planChoiceFields,
    rehearsal: z.boolean().optional(),
  }),
  command('open-show', { id: text }),
  command('rematch', {}),
  command('leave-show', {}),
  command('answer-quit', { quit: z.boolean() }),

  command('peek', { on }),
  /** The screen that sends it is the room's too. In a show it then has the board, and is sent no secret. */
  command('one-screen', { on }),
  command('trust-screen', { on }),
  command('choose-display', { choice: z.union([z.enum(['auto', 'window']), z.number()]) }),
  command('identify-displays', {}),
  command('raise', { window: z.enum(['board', 'console']) }),
  command('test-card', { on }),
  /** Puts the phones' QR code on the board. */
  command('join-code', { on }),
  /** Puts the guests' leaderboard on the board. Turning it off also takes down a draw. */
  command('leaderboard', { on }),
  /** Ends or pauses `what`, if this page began it. */
  command('release', { what: z.enum(RELEASABLE) }),
  command('help-menu', {}),

  command('listen-for-buzzer', { place: place.nullable() }),
  command('reset-buzzers', {}),
  /** `names` and `members` are for set-up, where no show knows them yet. */
  command('check-buzzers', {
    on,
    names: z.array(text).max(MAX_SEATS),
    members: z.array(z.array(text)).max(MAX_SEATS).optional(),
  }),
  command('pad-buttons', { buttons: z.array(padButtonSchema).min(1).max(64) }),
  command('typing', { on }),
  /** From a console in a browser, where no main process sees the keys first. */
  command('buzzer-key', { code: text, key: text, isRepeat: z.boolean() }),
  /** From a control panel, whose buttons can stand in for buzzers. */
  command('press-buzzer', { place }),

  command('set-branding', { branding: brandingSchema.partial() }),
  command('set-mixer', { mixer: mixerSchema.partial() }),
  command('set-options', { options: optionsSchema.partial() }),
  command('choose-media', { slot: mediaSlot }),
  command('put-media', { slot: mediaSlot, name: text, bytes: z.instanceof(Uint8Array) }),
  command('clear-media', { slot: mediaSlot }),
  /** The outcome comes in the view's `addedAsset`, under the same `request`. */
  command('choose-asset', { kind: z.enum(ASSET_KINDS), request: text }),
  command('put-asset', {
    kind: z.enum(ASSET_KINDS),
    request: text.default(''),
    name: text,
    bytes: z.instanceof(Uint8Array),
  }),
  command('set-crew', { crew: crewSchema.partial() }),
  command('test-crew', { moment: z.enum(CREW_MOMENTS) }),
  command('copy-board', { style: z.enum(['emoji', 'plain']) }),
  command('copy-text', { text }),
  command('dismiss-notice', { id: at }),

  ...workshopCommandSchema.options,
  ...gameCommandSchema.options,
  ...networkCommandSchema.options,
  ...roomCommandSchema.options,
])

export type ConsoleCommand = z.infer<typeof consoleCommandSchema>
export type PadButton = z.infer<typeof padButtonSchema>
export type Options = z.infer<typeof optionsSchema>
export type MediaSlot = z.infer<typeof mediaSlot>
