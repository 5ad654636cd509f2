import type { BoardView, Cue, Scene } from '@shared/board-view'
import {
  directionOf,
  DRAW_SUSPENSE_MS,
  ENVELOPE_SUSPENSE_MS,
  isNewStep,
  isRoomsWin,
  MYSTERY_SUSPENSE_MS,
  type Direction,
} from '@shared/direction'
import { isHurried, tileLightTimes } from '@shared/tile-timing'
import { buzzAt, type ClipName, type Play } from './clips'
import { wordDropPlays } from './word-drop'

/** Sounds that are stopped together. */
export const LANES = ['theme', 'effects'] as const
export type Lane = (typeof LANES)[number]

/** `drop` lets sounds that have started finish, and cancels the rest. */
export type Stop = 'cut' | 'fade' | 'drop'

export interface Plan {
  stops: Partial<Record<Lane, Stop>>
  plays: Partial<Record<Lane, Play[]>>
}

const THEME_SCENES: Scene['kind'][] = ['title', 'card', 'finale']
const CUT_ALL: Plan['stops'] = { theme: 'cut', effects: 'cut' }

const at = (atMs: number, clip: ClipName): Play => ({ clip, atMs })
const has = (cues: Cue[], ...kinds: Cue['kind'][]) => cues.some(({ kind }) => kinds.includes(kind))
const drumRoll = (forMs: number): Play => ({ clip: 'drum-roll', atMs: 0, forMs })

function tilesFor({ cause, indexes }: Extract<Cue, { kind: 'tiles' }>, { clock }: BoardView, fromMs: number): Play[] {
  if (indexes.length === 0) return []
  if (cause !== 'letter') return [at(fromMs, cause === 'toss-up' ? 'glint' : 'tile')]
  const times = tileLightTimes(indexes.length, isHurried(clock))
  // Chimes that are close together add up, so each is played more softly.
  const gain = Math.min(1, Math.sqrt((times[1] ?? Infinity) / 400))
  return times.map((ms) => ({ clip: 'tile', atMs: fromMs + ms, gain }))
}

function playsFor(cue: Cue, view: BoardView, { puzzleAtMs, lineAtMs }: Direction): Play[] {
  switch (cue.kind) {
    case 'new-puzzle':
    case 'landed':
      return [at(0, cue.kind)]
    case 'tiles':
      return tilesFor(cue, view, puzzleAtMs)
    case 'miss':
    case 'wrong':
      return [at(puzzleAtMs, 'miss')]
    case 'solve':
      return [at(puzzleAtMs, 'sweep')]
    case 'reveal':
      return [at(puzzleAtMs, 'reveal'), ...(isRoomsWin(view) ? [at(lineAtMs, 'solve')] : [])]
    case 'buzz':
      return [at(0, buzzAt(cue.place))]
    case 'drawn':
      return [drumRoll(DRAW_SUSPENSE_MS), at(DRAW_SUSPENSE_MS, 'jackpot')]
    case 'envelope':
      return [
        drumRoll(ENVELOPE_SUSPENSE_MS),
        { clip: 'unseal', atMs: 0, keepsTime: true },
        at(ENVELOPE_SUSPENSE_MS, cue.won ? 'jackpot' : 'consolation'),
      ]
    case 'place-announced':
      return [at(0, 'place')]
    case 'word-drop':
      return wordDropPlays(cue)
    default:
      return []
  }
}

function playsForMoment({ moment, atMs }: Direction['moments'][number]): Play[] {
  if (moment.kind === 'prize') return [at(atMs, 'fanfare')]
  if (moment.kind !== 'mystery-flip') return [at(atMs, moment.kind)]
  return [at(atMs, 'suspense'), at(atMs + MYSTERY_SUSPENSE_MS, moment.prize === null ? 'bankrupt' : 'token')]
}

const moneyOn = ({ podiums }: BoardView) => podiums.reduce((sum, { roundMoney }) => sum + (roundMoney ?? 0), 0)

/** A letter's sum has a moment to itself before the money moves. A vowel earns nothing, and so gets no sting. */
function sumFor(view: BoardView, before: BoardView, { lineAtMs, podiumsAtMs }: Direction): Play[] {
  return podiumsAtMs > lineAtMs && moneyOn(view) > moneyOn(before) ? [at(lineAtMs, 'sum')] : []
}

function cardFor({ scene }: BoardView, { scene: last }: BoardView): Play[] {
  return scene.kind === 'card' && (last.kind !== 'card' || last.heading !== scene.heading) ? [at(0, 'card')] : []
}

/** The opening builds up to its title, and must keep time with it. A champion is on the board at once. */
function themeFor({ kind }: Scene): Play {
  return kind === 'finale' ? at(0, 'champion') : { clip: 'theme', atMs: 0, keepsTime: true }
}

function stopsFor(view: BoardView, cues: Cue[], before: BoardView | null): Plan['stops'] {
  const stops: Plan['stops'] = {}
  const { kind } = view.scene
  if (has(cues, 'theme')) stops.theme = 'cut'
  else if (before && kind !== before.scene.kind && !THEME_SCENES.includes(kind)) stops.theme = 'fade'
  // The host's file for a solve may be a whole song.
  if (has(cues, 'new-puzzle', 'theme', 'envelope')) stops.effects = 'fade'
  else if (before && isNewStep(view, cues, before)) stops.effects = 'drop'
  return stops
}

/** What a message does to the one-shot sounds, each timed to its picture. `before` is the last message's view. */
export function planFor(view: BoardView, cues: Cue[], before: BoardView | null): Plan {
  if (view.scene.kind === 'blank') return { stops: CUT_ALL, plays: {} }
  const theme = has(cues, 'theme') ? [themeFor(view.scene)] : []
  // A new show opens with a cut and the theme together.
  if (has(cues, 'cut')) return { stops: CUT_ALL, plays: { theme } }
  const direction = directionOf(view, cues, before?.scene ?? null)
  return {
    stops: stopsFor(view, cues, before),
    plays: {
      theme,
      effects: [
        ...cues.flatMap((cue) => playsFor(cue, view, direction)),
        ...(before ? cardFor(view, before) : []),
        ...(before && !has(cues, 'solve') ? sumFor(view, before, direction) : []),
        ...direction.moments.flatMap(playsForMoment),
      ],
    },
  }
}
