import type { BoardView, Cue } from '@shared/board-view'
import { directionOf, isNewStep } from '@shared/direction'
import type { PhoneHold } from '@shared/network'
import { puzzleKey, worthOf } from '../engine/core/guesses'
import { playOf, type Show } from '../engine/core/state'

/** How much of the last step the board has yet to show, so that phones can wait for it. */
export class Suspense {
  /** Rises when a step ends the wait early. Phones must hear of that even if their view is the same. */
  timesCutShort = 0
  private last: { board: BoardView; show: Show | undefined } | null = null
  private step = { id: 0, puzzleAt: 0, seatAt: 0, before: undefined as Show | undefined }

  follow(board: BoardView, cues: Cue[], show: Show | undefined): void {
    const { last } = this
    this.last = { board, show }
    if (!last || !isNewStep(board, cues, last.board)) return
    const now = performance.now()
    if (now < this.step.seatAt) this.timesCutShort++
    const { lineAtMs, podiumsAtMs } = directionOf(board, cues, last.board.scene)
    this.step = { id: this.step.id + 1, puzzleAt: now + lineAtMs, seatAt: now + podiumsAtMs, before: last.show }
  }

  /** Undefined once the board has shown everything. */
  get hold(): PhoneHold | undefined {
    const { id, puzzleAt, seatAt } = this.step
    const msUntil = (time: number): number => Math.max(0, Math.ceil(time - performance.now()))
    return msUntil(seatAt) > 0 ? { id, puzzleMs: msUntil(puzzleAt), seatMs: msUntil(seatAt) } : undefined
  }

  /** What phones are showing, so that tiles which a guest has not been shown cost them nothing. */
  worthIn(show: Show): number {
    const { before } = this.step
    const isHeld = before && this.hold?.puzzleMs && puzzleKey(before) === puzzleKey(show)
    return worthOf(playOf(isHeld ? before : show).puzzle)
  }
}
