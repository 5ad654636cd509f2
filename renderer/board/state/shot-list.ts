import type { BoardView, Cue } from '@shared/board-view'
import { directionOf, isRoomsWin, showsChampion, type Direction, type Moment } from '@shared/direction'
import { TURN_MS } from '@shared/tile-timing'
import type { TileMotions } from '../../common/tiles/motion'
import { tileMotionsOf } from './tile-motions'

const MISS_MS = 900
const CONFETTI_MS = 10_000
/** A new puzzle's category is read before any caption takes its place. */
const CATEGORY_MS = 4000
const CAPTION_MS = 2400
const CAPTION_MS_A_CHARACTER = 45

/** These have a shot that says all that their line does. */
const SELF_EXPLAINING: Cue['kind'][] = ['buzz', 'spin', 'bankrupt', 'lose-turn', 'mystery-flip']
/** A caption waits until these are over. */
const BEFORE_CAPTION: Moment['kind'][] = ['express', 'final-spin', 'solve', 'prize']

export interface Span {
  atMs: number
  untilMs: number
}

/** All that the board does over one step. */
export interface ShotList extends Direction {
  spans: Record<'wheel' | 'tiles' | 'answer' | 'miss' | 'caption' | 'confetti', Span | null>
  caption: string
  tileMotions: TileMotions
  /** Every time at which something changes, in order. */
  times: number[]
}

const spanIf = (isSo: unknown, atMs: number, lengthMs: number): Span | null =>
  isSo && lengthMs > 0 ? { atMs, untilMs: atMs + lengthMs } : null

function isCelebrated(view: BoardView, cue: Cue): boolean {
  if (cue.kind === 'solve') return view.scene.kind !== 'puzzle' || view.scene.mode !== 'toss-up'
  if (cue.kind === 'envelope') return cue.won
  return cue.kind === 'drawn' || (cue.kind === 'reveal' && isRoomsWin(view))
}

/** As much of the line as the pictures do not say. */
function captionOf({ scene, line, clock }: BoardView, cues: Cue[], before: BoardView): string {
  if (line === before.line && !cues.some(({ kind }) => kind === 'miss')) return ''
  if (scene.kind !== 'puzzle') return line
  // The finalist needs the category for every second.
  if (clock?.name === 'bonus' && clock.running && cues.length === 0) return ''
  const pictured = cues.find((cue) => cue.kind === 'solve' || cue.kind === 'token')
  if (pictured) return pictured.aside ?? ''
  const isOnlyCash = cues.length === 1 && cues[0]?.kind === 'landed' && scene.wedge?.kind === 'cash'
  return isOnlyCash || cues.some(({ kind }) => SELF_EXPLAINING.includes(kind)) ? '' : line
}

export function shotListOf(view: BoardView, cues: Cue[], before: BoardView): ShotList {
  const direction = directionOf(view, cues, before.scene)
  const { puzzleAtMs, lineAtMs, moments } = direction
  const has = (...kinds: Cue['kind'][]) => cues.some(({ kind }) => kinds.includes(kind))
  const tileMotions = tileMotionsOf(cues, view, before)
  const caption = captionOf(view, cues, before)
  const awaited =
    view.scene.kind === 'puzzle' ? moments.findLast(({ moment }) => BEFORE_CAPTION.includes(moment.kind)) : null
  const captionAtMs = (awaited?.untilMs ?? lineAtMs) + (has('new-puzzle') ? CATEGORY_MS : 0)
  const celebrates =
    cues.some((cue) => isCelebrated(view, cue)) || (showsChampion(view.scene) && !showsChampion(before.scene))

  const spans = {
    wheel: spanIf(true, 0, has('drawn') ? lineAtMs : puzzleAtMs),
    tiles: spanIf(
      tileMotions.size,
      puzzleAtMs,
      Math.max(...[...tileMotions.values()].map(({ atMs }) => atMs)) + TURN_MS,
    ),
    answer: spanIf(has('solve', 'reveal'), puzzleAtMs, lineAtMs - puzzleAtMs),
    miss: spanIf(has('miss', 'wrong'), puzzleAtMs, MISS_MS),
    caption: spanIf(caption, captionAtMs, CAPTION_MS + caption.length * CAPTION_MS_A_CHARACTER),
    confetti: spanIf(celebrates, lineAtMs, CONFETTI_MS),
  }
  const edges = [...Object.values(spans), ...moments].flatMap((span) => (span ? [span.atMs, span.untilMs] : []))
  const times = [...new Set([puzzleAtMs, lineAtMs, direction.podiumsAtMs, ...edges])].filter((ms) => ms > 0)
  return { ...direction, spans, caption, tileMotions, times: times.sort((a, b) => a - b) }
}
