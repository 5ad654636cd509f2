import type { Place } from '@shared/vocabulary'
import type { RunInput } from '../common/run-input'
import type { LiveShow } from './live-show'

/** Makes a buzz fair to phones, whose presses take time to arrive. */
export class BuzzRace {
  private presses: { place: Place; at: number }[] = []

  constructor(private readonly deps: { run: RunInput; live(): LiveShow | null }) {}

  get isRunning(): boolean {
    return this.presses.length > 0
  }

  /**
   * A press counts as made `allowanceMs` ago. The first to arrive stops the tiles, and the earliest wins after
   * `waitMs`, by when no phone's can still come before it.
   */
  enter(live: LiveShow, place: Place, allowanceMs: number, waitMs: number): void {
    if (this.presses.push({ place, at: performance.now() - allowanceMs }) > 1) return
    setTimeout(() => this.deps.run(() => this.finish(live)), waitMs)
    live.awaitBuzz()
  }

  private finish(live: LiveShow): void {
    const inOrder = this.presses.splice(0).sort((a, b) => a.at - b.at)
    if (live === this.deps.live()) live.buzzFirstOf(inOrder.map(({ place }) => place))
  }
}
