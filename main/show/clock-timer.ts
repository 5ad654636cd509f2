import type { RunInput } from '../common/run-input'
import type { Clock } from '../engine/core/state'

/** A timer this late means that the machine slept without saying so. */
const OVERSLEPT_MS = 5000

/** Runs an engine clock in real time. */
export class ClockTimer {
  private startedAt: number | null = null
  private delay = 0
  private timer: ReturnType<typeof setTimeout> | undefined

  constructor(private readonly deps: { run: RunInput; tick(elapsedMs: number): void; overslept(): void }) {}

  /** The time since the last tick. Time spent asleep does not count against the clock. */
  get elapsedMs(): number {
    return this.hasOverslept ? 0 : this.sinceStart
  }

  get hasOverslept(): boolean {
    return this.sinceStart > this.delay + OVERSLEPT_MS
  }

  private get sinceStart(): number {
    return this.startedAt === null ? 0 : Math.round(performance.now() - this.startedAt)
  }

  /** Ticks on each whole second, so that a crash loses less than one. A spin ticks only when it lands. */
  start({ name, leftMs }: Clock): void {
    this.stop()
    this.delay = name === 'spin' ? leftMs : leftMs % 1000 || 1000
    this.startedAt = performance.now()
    this.timer = setTimeout(() => {
      const { elapsedMs, hasOverslept } = this
      this.stop()
      this.deps.run(() => (hasOverslept ? this.deps.overslept() : this.deps.tick(Math.max(this.delay, elapsedMs))))
    }, this.delay)
  }

  stop(): void {
    clearTimeout(this.timer)
    this.startedAt = null
  }
}
