import type { WordDropCue } from '@shared/word-drop'
import type { ClipName, Play } from './clips'

/** A pentatonic scale, in semitones. */
const CLIMB = [0, 2, 4, 7, 9, 12]
const CHIME_GAP_MS = 70

const SOUNDS = {
  point: { clip: 'tick', rate: 1.2, gain: 0.7 },
  move: { clip: 'tick', rate: 1.5, gain: 0.45 },
  land: { clip: 'tick', rate: 0.5 },
  splash: { clip: 'splash', gain: 0.4 },
  start: { clip: 'new-puzzle' },
  won: { clip: 'solve' },
  full: { clip: 'consolation' },
  time: { clip: 'time-up' },
  award: { clip: 'jackpot' },
} satisfies Record<string, { clip: ClipName } & Partial<Play>>

/** A word plays one rising note for each letter, and each word of a chain starts higher. */
export function wordDropPlays(cue: WordDropCue): Play[] {
  if (cue.event !== 'clear') return [{ ...SOUNDS[cue.event], atMs: 0 }]
  const start = Math.min(cue.chain - 1, 3) * 2 - 5
  const chimes = CLIMB.slice(0, cue.letters).map((semitones, note): Play => {
    return { clip: 'tile', atMs: note * CHIME_GAP_MS, rate: 2 ** ((start + semitones) / 12), gain: 0.5 }
  })
  return cue.chain > 1 ? [...chimes, { clip: 'token', atMs: 0, gain: 0.6 }] : chimes
}
