import type { BoardView } from '@shared/board-view'
import type { Sound, SoundView } from '@shared/sound'

/** A timer that has run out stays on the board for this long. */
const AT_ZERO_MS = 4000

/** The host's sounds and free timer. They are no part of a show, so they are neither stored nor undone. */
export class Soundboard {
  asked: SoundView['asked']
  private countdown: { lengthMs: number; endsAt: number } | null = null
  private timeout: ReturnType<typeof setTimeout> | undefined

  constructor(private readonly changed: () => void) {}

  get timer(): BoardView['timer'] {
    if (!this.countdown) return undefined
    const leftMs = Math.max(0, Math.round(this.countdown.endsAt - performance.now()))
    return { lengthMs: this.countdown.lengthMs, leftMs, running: leftMs > 0 }
  }

  play(sound: Sound | null): void {
    this.asked = { sound, count: (this.asked?.count ?? 0) + 1 }
  }

  setTimer(seconds: number | null): void {
    clearTimeout(this.timeout)
    this.countdown = seconds === null ? null : { lengthMs: seconds * 1000, endsAt: performance.now() + seconds * 1000 }
    if (seconds === null) return
    this.after(seconds * 1000, () => {
      this.play('time-up')
      this.after(AT_ZERO_MS, () => this.setTimer(null))
    })
  }

  private after(ms: number, action: () => void): void {
    this.timeout = setTimeout(() => {
      action()
      this.changed()
    }, ms)
  }
}
