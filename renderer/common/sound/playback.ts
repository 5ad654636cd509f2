import type { Playable, Play } from './clips'
import type { Library } from './library'
import type { Output } from './output'
import type { Lane, Stop } from './plan'
import { startVoice, type Voice } from './voice'

const QUIET_BEFORE_SLEEP_MS = 15_000
/** A clip that is heard again within this time is not decoded again. */
const KEPT_MS = 5000
/** A sound that is this late is dropped. */
const STALE_MS = 5000
const FADE_SECONDS = { cut: 0.06, fade: 0.9, drop: 0 } satisfies Record<Stop, number>

type Group = Lane | 'ongoing' | 'bed' | 'test' | 'pads'

interface QueuedSound {
  group: Group
  play: Play
  /** On the clock of `performance.now()`. */
  askedAt: number
  voice?: Voice
}

/** Keeps track of every sound from the moment that it is asked for, so that it can be stopped before it is ready. */
export class Playback {
  /** For sound that does not come through here, such as a video's. */
  isHeldAwake = false
  private readonly queue = new Set<QueuedSound>()
  private readonly letGoTimers = new Map<Playable, ReturnType<typeof setTimeout>>()
  private sleepTimer: ReturnType<typeof setTimeout> | undefined

  constructor(
    private readonly library: Library,
    private readonly output: Output,
  ) {}

  start(group: Group, plays: Play[]): void {
    const askedAt = performance.now()
    for (const clip of new Set(plays.map(({ clip }) => clip))) {
      const queue = plays.filter((play) => play.clip === clip).map((play) => ({ group, play, askedAt }))
      for (const queued of queue) this.queue.add(queued)
      clearTimeout(this.sleepTimer)
      this.sound(clip, queue, askedAt).catch((error: unknown) => {
        console.warn(`The sound "${clip}" did not play.`, error)
        for (const queued of queue) this.release(queued)
      })
    }
  }

  stop(group: Group, how: Stop): void {
    for (const queued of this.queue) {
      if (queued.group !== group) continue
      if (how === 'drop' && queued.askedAt + queued.play.atMs <= performance.now()) continue
      queued.voice?.fadeOut(FADE_SECONDS[how])
      // A fading sound stays in the set, so that it can still be cut.
      if (how !== 'fade' || !queued.voice) this.release(queued)
    }
  }

  sleepIfQuiet(): void {
    if (this.queue.size === 0 && !this.isHeldAwake) this.output.sleep()
  }

  private async sound(clip: Playable, queue: QueuedSound[], askedAt: number): Promise<void> {
    const [recording, mixer] = await Promise.all([this.library.recordingOf(clip), this.output.wake()])
    const lateMs = performance.now() - askedAt
    const zero = mixer.context.currentTime - lateMs / 1000
    for (const queued of queue) {
      if (!this.queue.has(queued)) continue
      if (recording && (queued.group === 'ongoing' || queued.group === 'bed' || lateMs < STALE_MS)) {
        queued.voice = startVoice(mixer, recording, queued.play, zero)
        void queued.voice.ended.then(() => this.release(queued))
      } else {
        this.release(queued)
      }
    }
  }

  private release(queued: QueuedSound): void {
    if (!this.queue.delete(queued)) return
    const { clip } = queued.play
    clearTimeout(this.letGoTimers.get(clip))
    // A voice that is still sounding holds on to its own recording.
    this.letGoTimers.set(
      clip,
      setTimeout(() => this.library.letGo(clip), KEPT_MS),
    )
    if (this.queue.size > 0) return
    clearTimeout(this.sleepTimer)
    this.sleepTimer = setTimeout(() => this.sleepIfQuiet(), QUIET_BEFORE_SLEEP_MS)
  }
}
