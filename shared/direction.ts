import type { BoardView, Cue, Scene } from './board-view'
import { isHurried, tileTurnTimes, TURN_MS } from './tile-timing'

// A view is final at once, but the room learns its facts one by one. The board, the sound and the phones all take
// their times from here, so that none of them is ahead of another.

/** How long the camera rests on a stopped wheel. */
export const WHEEL_HOLD_MS = 1300
/** How long an answer takes to sweep across the board. */
export const SWEEP_MS = 1200
/** How long a Mystery card stays face down. */
export const MYSTERY_SUSPENSE_MS = 1200
/** From the breaking of an envelope's seal until its card can be read. */
export const ENVELOPE_SUSPENSE_MS = 1300
/** A drawn name follows the drum roll that opens its fanfare. */
export const DRAW_SUSPENSE_MS = 500
/** From the start of the theme until the show's title lands. */
export const TITLE_LANDS_MS = 4800

const ANSWER_ALONE_MS = 700
/** The room reads a letter's sum before the money moves, and sees the money before anything else. */
const SUM_MS = 500
const COUNT_MS = 900

/** The finale names a place before it shows that place's prize. */
const PLACE_MS = 4000

const MOMENT_MS = {
  bankrupt: 2800,
  'lose-turn': 1700,
  'mystery-flip': 3400,
  express: 1900,
  'final-spin': 2000,
  token: 2800,
  'time-up': 1800,
  solve: 5000,
  prize: 7000,
} satisfies Partial<Record<Cue['kind'], number>>

/** A cue that gets a shot of its own for a few seconds. */
export type Moment = Extract<Cue, { kind: keyof typeof MOMENT_MS }>

/** The next seat is not lit until these are over. */
const SETBACKS: Moment['kind'][] = ['bankrupt', 'lose-turn', 'mystery-flip']

/** When the room learns each part of one step, in ms from the step. */
export interface Direction {
  /** Until then, the board rests on the stopped wheel. The tiles' own times count from here. */
  puzzleAtMs: number
  /** The caption. */
  lineAtMs: number
  /** Money, tokens and whose turn it is. Nothing is left to give away after this. */
  podiumsAtMs: number
  moments: { moment: Moment; atMs: number; untilMs: number }[]
}

export const isSpinning = (scene: Scene): boolean => 'wheel' in scene && Boolean(scene.wheel?.spinningFrom)

export const showsChampion = (scene: Scene): boolean => scene.kind === 'finale' && !scene.heldBack

/** No seat solves in Everyone plays, so its answer is a win if any guest had it. */
export function isRoomsWin({ scene, room }: BoardView): boolean {
  return scene.kind === 'puzzle' && scene.mode === 'everyone' && Boolean(room?.result?.right)
}

/** How long a cue keeps the room waiting for its outcome. */
function suspenseOf(cue: Cue, { clock }: BoardView): number {
  switch (cue.kind) {
    case 'tiles':
      return cue.cause === 'letter' ? (tileTurnTimes(cue.indexes.length, isHurried(clock)).at(-1) ?? 0) + TURN_MS : 0
    case 'solve':
      return SWEEP_MS + ANSWER_ALONE_MS
    case 'reveal':
      return SWEEP_MS
    case 'envelope':
      return ENVELOPE_SUSPENSE_MS
    case 'drawn':
      return DRAW_SUSPENSE_MS
    default:
      return 0
  }
}

/** `before` is the scene of the message before this one. */
export function directionOf(view: BoardView, cues: Cue[], before: Scene | null): Direction {
  const has = (kind: Cue['kind']) => cues.some((cue) => cue.kind === kind)
  const puzzleAtMs = has('landed') && before && isSpinning(before) ? WHEEL_HOLD_MS : 0
  const outcomeAtMs = puzzleAtMs + Math.max(0, ...cues.map((cue) => suspenseOf(cue, view)))
  const hasSum = !isHurried(view.clock) && cues.some((cue) => cue.kind === 'tiles' && cue.cause === 'letter')

  // A Mystery card shows its own Bankrupt, and a winner's shot shows the prizes.
  const isToldByAnother = ({ kind }: Cue) =>
    (kind === 'bankrupt' && has('mystery-flip')) || (kind === 'token' && has('solve'))
  let nextAtMs = outcomeAtMs + (hasSum && !has('solve') ? SUM_MS + COUNT_MS : 0)
  if (view.scene.kind === 'finale') nextAtMs += PLACE_MS
  const moments = cues
    .filter((cue): cue is Moment => cue.kind in MOMENT_MS && !isToldByAnother(cue))
    .map((moment) => ({ moment, atMs: nextAtMs, untilMs: (nextAtMs += MOMENT_MS[moment.kind]) }))

  const setback = moments.findLast(({ moment }) => SETBACKS.includes(moment.kind))
  const lineAtMs = setback?.untilMs ?? outcomeAtMs
  return { puzzleAtMs, lineAtMs, podiumsAtMs: lineAtMs + (hasSum && !setback ? SUM_MS : 0), moments }
}

/** For parts of two views, which arrive as fresh copies. */
export const isSame = (one: unknown, other: unknown): boolean =>
  one === other || JSON.stringify(one) === JSON.stringify(other)

/**
 * A new step cuts to its own shot, and whatever the last one still held back is shown at once. A clock's tick or a
 * guest's answer is no such step.
 */
export function isNewStep(view: BoardView, cues: Cue[], before: BoardView): boolean {
  return (
    cues.length > 0 ||
    view.scene.kind !== before.scene.kind ||
    view.line !== before.line ||
    !isSame(view.podiums, before.podiums)
  )
}
