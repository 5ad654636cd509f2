import type { ClipName } from './clips'
import type { Library } from './library'
import type { Output } from './output'
import type { Lane, Play, Stop } from './plan'
import { startVoice, type Voice } from './voice'

const QUIET_BEFORE_SLEEP_MS = 15_000
/** A sound that could not start for this long would no longer match anything. */
const STALE_MS = 5000
const FADE_SECONDS = { cut: 0.06, fade: 0.9, drop: 0 } satisfies Record<Stop, number>

type Group = Lane | 'ongoing' | 'test'

interface Booking {
  group: Group
  play: Play
  /** On the clock of `performance.now()`. */
  askedAt: number
  voice?: Voice
}

/** Keeps track of every sound from the moment that it is asked for, so that it can be stopped before it is ready. */
export class Playback {
  private readonly bookings = new Set<Booking>()
  private sleepTimer: ReturnType<typeof setTimeout> | undefined

  constructor(
    private readonly library: Library,
    private readonly output: Output,
  ) {}

  start(group: Group, plays: Play[]): void {
    const askedAt = performance.now()
    for (const clip of new Set(plays.map(({ clip }) => clip))) {
      const bookings = plays.filter((play) => play.clip === clip).map((play) => ({ group, play, askedAt }))
      for (const booking of bookings) this.bookings.add(booking)
      clearTimeout(this.sleepTimer)
      this.sound(clip, bookings, askedAt).catch((error: unknown) => {
        console.warn(`The sound "${clip}" did not play.`, error)
        for (const booking of bookings) this.release(booking)
      })
    }
  }

  stop(group: Group, how: Stop): void {
    for (const booking of this.bookings) {
      if (booking.group !== group) continue
      if (how === 'drop' && booking.askedAt + booking.play.atMs <= performance.now()) continue
      booking.voice?.fadeOut(FADE_SECONDS[how])
      // A fading sound stays on the books, so that a cut can still reach it.
      if (how !== 'fade' || !booking.voice) this.release(booking)
    }
  }

  sleepIfQuiet(): void {
    if (this.bookings.size === 0) this.output.sleep()
  }

  private async sound(clip: ClipName, bookings: Booking[], askedAt: number): Promise<void> {
    const [recording, desk] = await Promise.all([this.library.recordingOf(clip), this.output.wake()])
    const lateMs = performance.now() - askedAt
    const zero = desk.context.currentTime - lateMs / 1000
    for (const booking of bookings) {
      if (!this.bookings.has(booking)) continue
      if (recording && (booking.group === 'ongoing' || lateMs < STALE_MS)) {
        booking.voice = startVoice(desk, recording, booking.play, zero)
        void booking.voice.ended.then(() => this.release(booking))
      } else {
        this.release(booking)
      }
    }
  }

  private release(booking: Booking): void {
    if (!this.bookings.delete(booking) || this.bookings.size > 0) return
    clearTimeout(this.sleepTimer)
    this.sleepTimer = setTimeout(() => this.sleepIfQuiet(), QUIET_BEFORE_SLEEP_MS)
  }
}
