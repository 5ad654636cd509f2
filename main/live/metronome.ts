import type { Clock } from '../engine/core/state'

/** A timer this late means that the machine slept without saying so. */
const OVERSLEPT_MS = 5000

/** Times the engine's clock on the monotonic one. */
export class Metronome {
  private woundAt: number | null = null
  private delay = 0
  private timer: ReturnType<typeof setTimeout> | undefined

  constructor(private readonly on: { beat(elapsedMs: number): void; overslept(): void }) {}

  /** Time that has passed since the engine last heard of any. A sleep is none, even if a key beats the timer to it. */
  get elapsedMs(): number {
    return this.hasOverslept ? 0 : this.sinceWound
  }

  get hasOverslept(): boolean {
    return this.sinceWound > this.delay + OVERSLEPT_MS
  }

  private get sinceWound(): number {
    return this.woundAt === null ? 0 : Math.round(performance.now() - this.woundAt)
  }

  /** Beats on each whole second, so a crash costs less than one; a spin is left in peace until it lands. */
  wind({ name, leftMs }: Clock): void {
    this.stop()
    this.delay = name === 'spin' ? leftMs : leftMs % 1000 || 1000
    this.woundAt = performance.now()
    this.timer = setTimeout(() => {
      const { elapsedMs, hasOverslept } = this
      this.stop()
      if (hasOverslept) this.on.overslept()
      else this.on.beat(Math.max(this.delay, elapsedMs))
    }, this.delay)
  }

  stop(): void {
    clearTimeout(this.timer)
    this.woundAt = null
  }
}
