import { isOwnPad, type OwnPad, type Sound } from '@shared/sound'
import { teamPlace } from '@shared/teams'
import { SEAT_PLACES, type Place } from '@shared/vocabulary'

/** The target for the loudest 400 ms of a cue, in LUFS at full volume. */
const LOUDNESS = -16
/** For what accompanies a clock or leads up to a louder cue. */
const SOFT = LOUDNESS - 5
/** For what the host talks over. */
const QUIET = LOUDNESS - 10
/** For one tick. Many ticks fall within 400 ms, which makes a spin about as loud as a soft cue. */
const TICK = LOUDNESS - 12
const CLOSE_TICK = LOUDNESS - 7

export const COUNTDOWN_SECONDS = 5

export type Bus = 'music' | 'beds' | 'effects'

export interface Clip {
  bus: Bus
  loudness: number
  /** The cue whose file, if the host has chosen one, plays in its place. */
  replacedBy: Sound | null
  /** This clip is not played if the host has chosen a file for that cue. */
  silencedBy?: Sound
  /** Must sound the moment that it is asked for, so it is always kept decoded. */
  isUrgent?: true
}

const effect = (replacedBy: Sound | null, loudness = LOUDNESS): Clip => ({ bus: 'effects', loudness, replacedBy })
const urgent = (...clip: Parameters<typeof effect>): Clip => ({ ...effect(...clip), isUrgent: true })
const music = (...clip: Parameters<typeof effect>): Clip => ({ ...effect(...clip), bus: 'music' })

const BUZZ = urgent('buzz')
const BED: Clip = { bus: 'beds', loudness: QUIET, replacedBy: 'bed' }

/** How each cue and its variants are played. Their notes are in scripts/build/sound/scores/. */
export const CLIPS = {
  buzz: BUZZ,
  'buzz-2': BUZZ,
  'buzz-3': BUZZ,
  'buzz-4': BUZZ,
  'buzz-5': BUZZ,
  'buzz-6': BUZZ,
  'buzz-7': BUZZ,
  'buzz-8': BUZZ,
  'buzz-9': BUZZ,
  'buzz-10': BUZZ,
  'buzz-11': BUZZ,
  'buzz-12': BUZZ,
  tick: urgent('tick', TICK),
  'close-tick': urgent('tick', CLOSE_TICK),
  landed: urgent(null, SOFT),
  tile: urgent('tile'),
  glint: urgent('tile', QUIET),
  miss: urgent('miss'),

  theme: music('theme'),
  champion: music('theme'),
  card: effect(null, SOFT),
  'new-puzzle': effect('new-puzzle'),
  sum: effect(null, SOFT),
  sweep: effect(null, SOFT),
  solve: effect('solve'),
  reveal: effect(null),
  bankrupt: effect('bankrupt'),
  'lose-turn': effect('lose-turn'),
  token: effect('token'),
  suspense: effect(null),
  express: effect(null),
  'final-spin': effect('final-spin'),
  'time-up': effect('time-up'),
  'drum-roll': effect(null, SOFT),
  unseal: effect(null),
  jackpot: effect('solve'),
  consolation: effect(null),
  place: effect(null),
  splash: effect(null),

  applause: effect('applause'),
  roll: effect('roll'),
  groan: effect('groan'),
  fanfare: effect('fanfare'),

  'toss-up-bed': music('toss-up-bed', SOFT),
  'bonus-clock': music('bonus-clock', SOFT),
  countdown: { ...music(null, SOFT), silencedBy: 'bonus-clock' },
  bed: BED,
  'express-bed': BED,
  'final-spin-bed': BED,
  'bonus-bed': BED,
  'everyone-bed': BED,
  'break-bed': BED,
} satisfies Record<Exclude<Sound, OwnPad>, Clip> & Record<string, Clip>

export type ClipName = keyof typeof CLIPS
export const CLIP_NAMES = Object.keys(CLIPS) as ClipName[]

export type Playable = ClipName | OwnPad
export const clipOf = (name: Playable): Clip => (isOwnPad(name) ? effect(name) : CLIPS[name])

const BUZZES = CLIP_NAMES.filter((name) => CLIPS[name] === BUZZ)

/** The stage's two teams sound like the first two seats. */
export function buzzAt(place: Place): ClipName {
  return BUZZES[SEAT_PLACES.includes(place) ? SEAT_PLACES.indexOf(place) : place - teamPlace(0)] ?? 'buzz'
}

export interface Play {
  clip: Playable
  /** From now. Negative for something that is already under way. */
  atMs: number
  /** A late start skips what it has missed. */
  keepsTime?: true
  /** Stops the sound after this long. */
  forMs?: number
  fadeInMs?: number
  gain?: number
  rate?: number
}
