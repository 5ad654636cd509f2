import type { Sound } from '@shared/sound'
import { teamPlace } from '@shared/teams'
import { SEAT_PLACES, type Place } from '@shared/vocabulary'
import { bonusClock, countdown, tossUpBed } from './scores/beds'
import { consolation, jackpot, solve } from './scores/fanfares'
import { buzz, finalSpin, glint, miss, newPuzzle, reveal, tick, tile, timeUp } from './scores/play'
import { theme } from './scores/theme'
import { splash } from './scores/water'
import { bankrupt, express, loseTurn, suspense, token } from './scores/wedges'
import type { Score } from './synth/render'

/** The target for the loudest 400 ms of a cue, in LUFS at full volume. */
const LOUDNESS = -16
/** Background music is quieter, so that the host can talk over it. */
const BED = LOUDNESS - 5
/** For one tick. Many ticks fall within 400 ms, which makes a spin about as loud as background music. */
const TICK = LOUDNESS - 12
const GLINT = LOUDNESS - 10

export type Bus = 'music' | 'effects'

export interface Clip {
  score: Score
  bus: Bus
  loudness: number
  /** The cue whose file, if the host has chosen one, plays in its place. */
  replacedBy: Sound | null
  /** This clip is not played if the host has chosen a file for that cue. */
  silencedBy?: Sound
}

function effect(score: Score, replacedBy: Sound | null, loudness = LOUDNESS): Clip {
  return { score, bus: 'effects', loudness, replacedBy }
}
const music = (...clip: Parameters<typeof effect>): Clip => ({ ...effect(...clip), bus: 'music' })

/** Every cue and its variants, in the order that they are prepared: the most urgent first. */
export const CLIPS = {
  // Most shows have three seats, so the first three buzzes make a chord.
  buzz: effect(buzz('F4'), 'buzz'),
  'buzz-2': effect(buzz('A4'), 'buzz'),
  'buzz-3': effect(buzz('C5'), 'buzz'),
  'buzz-4': effect(buzz('D4'), 'buzz'),
  'buzz-5': effect(buzz('G4'), 'buzz'),
  'buzz-6': effect(buzz('D5'), 'buzz'),
  'buzz-7': effect(buzz('C4'), 'buzz'),
  'buzz-8': effect(buzz('F5'), 'buzz'),
  theme: music(theme, 'theme', LOUDNESS),
  'new-puzzle': effect(newPuzzle, 'new-puzzle'),
  tick: effect(tick, 'tick', TICK),
  tile: effect(tile, 'tile'),
  glint: effect(glint, 'tile', GLINT),
  miss: effect(miss, 'miss'),
  'toss-up-bed': music(tossUpBed, 'toss-up-bed', BED),
  solve: effect(solve, 'solve'),
  bankrupt: effect(bankrupt, 'bankrupt'),
  'lose-turn': effect(loseTurn, 'lose-turn'),
  token: effect(token, 'token'),
  'time-up': effect(timeUp, 'time-up'),
  reveal: effect(reveal, null),
  suspense: effect(suspense, null),
  express: effect(express, null),
  'final-spin': effect(finalSpin, 'final-spin'),
  'bonus-clock': music(bonusClock, 'bonus-clock', BED),
  countdown: { ...music(countdown, null, BED), silencedBy: 'bonus-clock' },
  jackpot: effect(jackpot, 'solve'),
  consolation: effect(consolation, null),
  splash: effect(splash, null),
  // These are an octave from other seats' notes, so they have one more pip.
  'buzz-9': effect(buzz('A3', 2), 'buzz'),
  'buzz-10': effect(buzz('G5', 2), 'buzz'),
  'buzz-11': effect(buzz('G3', 2), 'buzz'),
  'buzz-12': effect(buzz('A5', 2), 'buzz'),
} satisfies Record<Sound, Clip> & Record<string, Clip>

export type ClipName = keyof typeof CLIPS
export const CLIP_NAMES = Object.keys(CLIPS) as ClipName[]

const BUZZES = CLIP_NAMES.filter((name) => CLIPS[name].replacedBy === 'buzz')

/** The stage's two teams sound like the first two seats. */
export function buzzAt(place: Place): ClipName {
  return BUZZES[SEAT_PLACES.includes(place) ? SEAT_PLACES.indexOf(place) : place - teamPlace(0)] ?? 'buzz'
}

export interface Play {
  clip: ClipName
  /** From now. Negative for something that is already under way. */
  atMs: number
  /** A late start skips what it has missed. */
  keepsTime?: true
  /** Stops the sound after this long. */
  forMs?: number
  gain?: number
  rate?: number
}
