import type { BoardView, Cue } from '@shared/board-view'
import type { Sound, SoundView } from '@shared/sound'
import { bedFor } from './bed'
import { CLIP_NAMES, clipOf, type ClipName } from './clips'
import { Library, type FileProblems } from './library'
import { areBedsHeard } from './mixer'
import { ongoingFor, previewOf } from './ongoing'
import { Output } from './output'
import { LANES, planFor } from './plan'
import { Playback } from './playback'
import { VideoSound } from './video-sound'

/** Each problem is a sentence for the host. */
export interface SoundStatus {
  fileProblems: FileProblems
  deviceProblem: string | null
}

/** Lets the windows draw before any sound is prepared. */
const WARM_UP_AFTER_MS = 1500
/** A smaller difference between the view and the sound is only delay, so it is ignored. */
const DRIFT_MS = 250
const BED_FADE_IN_MS = 1500

/** Safari does not say when it is idle. */
const idleTime = () =>
  new Promise((resume) =>
    typeof requestIdleCallback === 'function' ? requestIdleCallback(resume, { timeout: 500 }) : setTimeout(resume, 50),
  )

/** An error in the sound must not stop the show. */
function safely(action: () => void): void {
  try {
    action()
  } catch (error) {
    console.warn('Sound failed.', error)
  }
}

export class SoundPlayer {
  private status: SoundStatus = { fileProblems: {}, deviceProblem: null }
  private readonly library = new Library((fileProblems) => this.report({ fileProblems }))
  private readonly output = new Output((deviceProblem) => this.report({ deviceProblem }))
  private readonly playback = new Playback(this.library, this.output)
  private readonly video = new VideoSound(this.output)
  private view: BoardView | null = null
  private bed: { clip: ClipName; url: string | undefined } | null = null
  private settings: SoundView | null = null
  private ongoing: { key: string; endsAt: number } | null = null

  constructor(private readonly onStatus: (status: SoundStatus) => void) {
    setTimeout(() => {
      this.warmUp().catch((error: unknown) => console.warn('Sound could not be prepared.', error))
    }, WARM_UP_AFTER_MS)
  }

  configure(settings: SoundView): void {
    safely(() => {
      this.output.configure(settings)
      this.library.setFiles(settings.files)
      // A page that has just loaded does not play what was asked for before it.
      if (this.settings && settings.asked && settings.asked.count !== this.settings.asked?.count)
        this.playPad(settings.asked.sound)
      this.settings = settings
    })
  }

  follow(view: BoardView, cues: Cue[]): void {
    safely(() => {
      const { stops, plays } = planFor(view, cues, this.view)
      this.view = view
      for (const lane of LANES) {
        if (stops[lane]) this.playback.stop(lane, stops[lane])
        this.playback.start(lane, plays[lane] ?? [])
      }
      this.keepUpWith(view)
      this.keepBedFor(view)
      this.followVideo(view)
    })
  }

  /** Stops everything. The next view that it follows starts whatever should be going on. */
  stopAll(): void {
    safely(() => {
      for (const group of [...LANES, 'ongoing', 'bed', 'test', 'pads'] as const) this.playback.stop(group, 'cut')
      this.followVideo(null)
      this.view = this.bed = this.ongoing = this.settings = null
    })
  }

  test(sound: Sound): void {
    safely(() => {
      this.playback.stop('test', 'cut')
      this.playback.start('test', previewOf(sound))
    })
  }

  /** One at a time, so that a fanfare ends the drum roll before it. */
  private playPad(sound: Sound | null): void {
    this.playback.stop('pads', sound === 'fanfare' ? 'cut' : 'fade')
    if (sound) this.playback.start('pads', [{ clip: sound, atMs: 0 }])
  }

  private followVideo(view: BoardView | null): void {
    const wasOn = this.video.isOn
    this.video.follow(view)
    this.playback.isHeldAwake = this.video.isOn
    if (wasOn) this.playback.sleepIfQuiet()
  }

  private keepUpWith(view: BoardView): void {
    const wanted = ongoingFor(view)
    const endsAt = wanted && wanted.leftMs !== null ? performance.now() + wanted.leftMs : 0
    if (wanted?.key === this.ongoing?.key && Math.abs(endsAt - (this.ongoing?.endsAt ?? 0)) < DRIFT_MS) return
    this.ongoing = wanted && { key: wanted.key, endsAt }
    this.playback.stop('ongoing', 'cut')
    this.playback.start('ongoing', wanted?.plays ?? [])
  }

  /** A bed that nobody can hear is not played, so that the output can sleep. */
  private keepBedFor(view: BoardView): void {
    const clip = this.settings && areBedsHeard(this.settings) ? bedFor(view) : null
    const url = this.settings?.files.bed?.url
    // The host's one file stands in for every bed, so it plays on from one to the next.
    if (clip ? this.bed && url === this.bed.url && (url || clip === this.bed.clip) : !this.bed) return
    this.bed = clip && { clip, url }
    this.playback.stop('bed', view.scene.kind === 'blank' ? 'cut' : 'fade')
    if (clip) this.playback.start('bed', [{ clip, atMs: 0, fadeInMs: BED_FADE_IN_MS }])
  }

  /** Opens the device and decodes the urgent clips. Any other is decoded when it is asked for. */
  private async warmUp(): Promise<void> {
    await idleTime()
    this.output.wake().then(
      () => this.playback.sleepIfQuiet(),
      () => undefined,
    )
    for (const name of CLIP_NAMES.filter((name) => clipOf(name).isUrgent)) {
      await idleTime()
      await this.library.recordingOf(name)
    }
  }

  private report(change: Partial<SoundStatus>): void {
    const status = { ...this.status, ...change }
    if (JSON.stringify(status) === JSON.stringify(this.status)) return
    this.status = status
    safely(() => this.onStatus(status))
  }
}
