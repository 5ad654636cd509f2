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
}
