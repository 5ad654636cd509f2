import type { BoardView } from '@shared/board-view'
import type { Moment } from '@shared/direction'
import type { Effects } from './useEffects'

/** What the board is about just now. There is only ever one, and whatever it does not need leaves. */
export type Subject =
  /** A scene with no puzzle. */
  | 'scene'
  /** The puzzle, its strip and the podiums. */
  | 'play'
  | 'wheel'
  /** A moment with the stage to itself. */
  | 'moment'
  /** The puzzle alone. */
  | 'answer'
  /** The puzzle over its winner. */
  | 'winner'
  /** The puzzle and its strip, with one of these in the podiums' place. */
  | 'buzz'
  | 'news'
  | 'room'

/** A stream can show one of these by itself, over its own picture. */
export const PARTS = ['puzzle', 'podiums'] as const
export type Part = (typeof PARTS)[number]

function subjectOfMoment({ kind }: Moment, { scene }: BoardView): Subject | null {
  if (scene.kind !== 'puzzle') return null
  if (kind === 'solve') return 'winner'
  if (kind === 'token') return 'news'
  // A turn's clock running out does not end the puzzle, so its caption is enough.
  if (kind === 'time-up') return ['toss-up', 'bonus', 'everyone'].includes(scene.mode) ? 'news' : null
  return 'moment'
}

export function subjectOf(view: BoardView, effects: Effects): Subject {
  const { scene, podiums, room } = view
  if (effects.moment?.kind === 'prize') return 'moment'
  if (scene.kind !== 'puzzle' && !(scene.kind === 'solo' && scene.round)) return 'scene'
  // A player who has begun to type needs the tiles at once.
  if (effects.wheelRaised && !(scene.kind === 'solo' && scene.round?.pencilled)) return 'wheel'
  if (effects.isAnswerAlone) return 'answer'
  const ofMoment = effects.moment && subjectOfMoment(effects.moment, view)
  if (ofMoment) return ofMoment
  if (podiums.some(({ status }) => status === 'buzzed')) return 'buzz'
  const isRoomPlaying = scene.kind === 'puzzle' && scene.mode === 'everyone' && room
  return isRoomPlaying && (room.result || room.lockedIn !== null) ? 'room' : 'play'
}
