import type { Clock } from '../engine/show/state'

/** A timer this late means that the machine slept without saying so. */
const OVERSLEPT_MS = 5000

/** Times the engine's clock on the monotonic one. */
export class Metronome {
  private woundAt: number | null = null
  private timer: ReturnType<typeof setTimeout> | undefined

  constructor(private readonly on: { beat(elapsedMs: number): void; overslept(): void }) {}

  /** Time that has passed since the engine last heard of any. */
  get elapsedMs(): number {
    return this.woundAt === null ? 0 : Math.round(performance.now() - this.woundAt)
  }

  /** Beats on each whole second, so a crash costs less than one; a spin is left in peace until it lands. */
  wind({ name, leftMs }: Clock): void {
    this.stop()
    const delay = name === 'spin' ? leftMs : leftMs % 1000 || 1000
    this.woundAt = performance.now()
    this.timer = setTimeout(() => {
      const { elapsedMs } = this
      this.stop()
      if (elapsedMs > delay + OVERSLEPT_MS) this.on.overslept()
      else this.on.beat(Math.max(delay, elapsedMs))
    }, delay)
  }

  stop(): void {
    clearTimeout(this.timer)
    this.woundAt = null
  }
}
