/** The soundboard's. The host's own have no built-in sound. */
export const PAD_NAMES = {
  applause: 'Applause',
  roll: 'Drum roll',
  groan: 'Groan',
  fanfare: 'Fanfare',
  'own-1': 'Your own 1',
  'own-2': 'Your own 2',
  'own-3': 'Your own 3',
} as const

export type Pad = keyof typeof PAD_NAMES
export type OwnPad = Pad & `own-${number}`
export const PADS = Object.keys(PAD_NAMES) as Pad[]
export const isOwnPad = (name: string): name is OwnPad => name.startsWith('own-')

export const SOUND_NAMES = {
  theme: 'Theme',
  'new-puzzle': 'New puzzle',
  tile: 'Tile',
  miss: 'Miss',
  tick: 'Wheel tick',
  bankrupt: 'Bankrupt',
  'lose-turn': 'Lose a Turn',
  token: 'Token',
  buzz: 'Buzz',
  bed: 'Background music',
  'toss-up-bed': 'Toss-up bed',
  'final-spin': 'Final Spin bell',
  'bonus-clock': 'Bonus clock',
  'time-up': 'Time up',
  solve: 'Solve',
  ...PAD_NAMES,
} as const

export type Sound = keyof typeof SOUND_NAMES
export const SOUNDS = Object.keys(SOUND_NAMES) as Sound[]

/** Levels run from 0 to 1. */
export interface Mixer {
  volume: number
  /** The theme, the toss-up bed, the bonus clock and the background music. */
  music: number
  /** The background music, as a share of `music`. */
  beds: number
  effects: number
  muted: boolean
  /** Null for the system's own choice. */
  device: { id: string; label: string } | null
}

export interface SoundView extends Mixer {
  /** The host's own files: the name that they knew it by, and where the console can fetch it. */
  files: Partial<Record<Sound, { name: string; url: string }>>
  /** The last that the host asked for. `count` rises with each, and a `sound` of null stops them. */
  asked?: { sound: Sound | null; count: number }
}
