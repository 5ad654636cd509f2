import type { BoardView, Cue, Scene } from '@shared/board-view'
import {
  INTERRUPTIONS,
  isRoomsWin,
  momentLength,
  momentsIn,
  MYSTERY_SUSPENSE_MS,
  WHEEL_HOLD_MS,
  type Moment,
} from '../moment'
import { isHurried, tileLightTimes } from '@shared/tile-timing'
import { buzzAt, type ClipName, type Play } from './clips'
import { wordDropPlays } from './word-drop'

/** Sounds that are stopped together. */
export const LANES = ['theme', 'tiles', 'moments', 'stings'] as const
export type Lane = (typeof LANES)[number]

/** `drop` lets sounds that have started finish, and cancels the rest. */
export type Stop = 'cut' | 'fade' | 'drop'

export interface Plan {
  stops: Partial<Record<Lane, Stop>>
  plays: Partial<Record<Lane, Play[]>>
}

const THEME_SCENES: Scene['kind'][] = ['title', 'card', 'standings', 'finale']

const now = (clip: ClipName): Play => ({ clip, atMs: 0 })
const has = (cues: Cue[], ...kinds: Cue['kind'][]) => cues.some(({ kind }) => kinds.includes(kind))

function tilesFor(cue: Cue, { clock }: BoardView): Play[] {
  if (cue.kind !== 'tiles' || cue.indexes.length === 0) return []
  if (cue.cause !== 'letter') return [now(cue.cause === 'toss-up' ? 'glint' : 'tile')]
  const times = tileLightTimes(cue.indexes.length, isHurried(clock))
  // Chimes that are close together add up, so each is played more softly.
  const gain = Math.min(1, Math.sqrt((times[1] ?? Infinity) / 400))
  return times.map((atMs) => ({ clip: 'tile', atMs, gain }))
}

function stingFor(cue: Cue, view: BoardView): Play[] {
  switch (cue.kind) {
    case 'new-puzzle':
    case 'miss':
    case 'solve':
      return [now(cue.kind)]
    case 'reveal':
      return [now(isRoomsWin(view) ? 'solve' : 'reveal')]
    case 'drawn':
      return [now('jackpot')]
    case 'wrong':
      return [now('miss')]
    case 'buzz':
      return [now(buzzAt(cue.place))]
    case 'envelope':
      return [now(cue.won ? 'jackpot' : 'consolation')]
    case 'word-drop':
      return wordDropPlays(cue)
    default:
      return []
  }
}

function momentAt(moment: Moment, atMs: number): Play[] {
  if (moment.kind !== 'mystery-flip') return [{ clip: moment.kind, atMs }]
  return [
    { clip: 'suspense', atMs },
    { clip: moment.prize === null ? 'bankrupt' : 'token', atMs: atMs + MYSTERY_SUSPENSE_MS },
  ]
}

/** Each sound is timed to its graphic, which the board shows one after another. */
function momentsFor(cues: Cue[], before: Scene | null): Play[] {
  const wasSpinning = before !== null && 'wheel' in before && Boolean(before.wheel?.spinningFrom)
  let atMs = wasSpinning && has(cues, 'landed') && !has(cues, 'tiles', 'miss') ? WHEEL_HOLD_MS : 0
  return momentsIn(cues).flatMap((moment) => {
    const plays = momentAt(moment, atMs)
    atMs += momentLength(moment)
    return plays
  })
}

function stopsFor(scene: Scene, cues: Cue[], before: Scene | null): Plan['stops'] {
  const stops: Plan['stops'] = {}
  const sceneChanged = before !== null && scene.kind !== before.kind
  if (has(cues, 'theme')) stops.theme = 'cut'
  else if (sceneChanged && !THEME_SCENES.includes(scene.kind)) stops.theme = 'fade'
  if (sceneChanged || has(cues, 'new-puzzle', 'solve', 'reveal')) stops.tiles = 'drop'
  if (sceneChanged || has(cues, ...INTERRUPTIONS)) stops.moments = 'drop'
  // The host's file for a solve may be a whole song.
  if (has(cues, 'new-puzzle', 'theme', 'envelope')) stops.stings = 'fade'
  return stops
}

/** What a message does to the one-shot sounds. `before` is the scene of the message before it. */
export function planFor(view: BoardView, cues: Cue[], before: Scene | null): Plan {
  if (view.scene.kind === 'blank' || has(cues, 'cut')) {
    return { stops: { theme: 'cut', tiles: 'cut', moments: 'cut', stings: 'cut' }, plays: {} }
  }
  return {
    stops: stopsFor(view.scene, cues, before),
    plays: {
      theme: has(cues, 'theme') ? [now('theme')] : [],
      tiles: cues.flatMap((cue) => tilesFor(cue, view)),
      moments: momentsFor(cues, before),
      stings: cues.flatMap((cue) => stingFor(cue, view)),
    },
  }
}
