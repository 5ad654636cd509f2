import { isAwaited } from '@shared/pausing'
import { isClockRunning, type Show } from '../engine/core/state'
import { computerToMove } from '../engine/show/computer-turn'

interface PausedShow {
  show: Show
  /** Whether the board shows something other than the show. */
  isHidden: boolean
}

/** Whether a show's clock and its computer contestants must wait. It is never stored, so a show always opens paused. */
export class Pausing {
  private isWanted = true
  /** Like a clock, computer contestants wait after an undo or a start. Any step of the host's lets them go on. */
  private computersWait = true

  constructor(private readonly live: PausedShow) {}

  /** No clock runs while the room cannot see it. */
  get isPaused(): boolean {
    const { show, isHidden } = this.live
    const isClockHeld = (this.isWanted || isHidden) && isClockRunning(show)
    return isClockHeld || (this.areComputersHeld && computerToMove(show) !== undefined)
  }

  get areComputersHeld(): boolean {
    const { show, isHidden } = this.live
    return this.computersWait || isHidden || (this.isWanted && isAwaited(show.clock) && isClockRunning(show))
  }

  set(on: boolean): void {
    this.isWanted = this.computersWait = on
  }

  holdClock(): void {
    this.isWanted = true
  }

  releaseClock(): void {
    this.isWanted = false
  }

  releaseComputers(): void {
    this.computersWait = false
  }

  /** A countdown goes on by itself when the board comes back, but a clock that people race against waits for the host. */
  followBoard(): void {
    if (this.live.isHidden && isAwaited(this.live.show.clock)) this.holdClock()
  }
}
