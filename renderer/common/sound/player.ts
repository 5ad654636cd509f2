import type { BoardView, Cue, Scene } from '@shared/board-view'
import type { Sound, SoundView } from '@shared/sound'
import { CLIP_NAMES } from './clips'
import { untilThereIsAnOutput } from './devices'
import { Library, type FileProblems } from './library'
import { ongoingFor, previewOf } from './ongoing'
import { Output } from './output'
import { LANES, planFor } from './plan'
import { Playback } from './playback'

/** Each problem is a sentence for the host. */
export interface SoundStatus {
  fileProblems: FileProblems
  deviceProblem: string | null
}

/** Lets the windows draw before any sound is prepared. */
const WARM_UP_AFTER_MS = 1500
/** A smaller difference between the view and the sound is only delay, so it is ignored. */
const DRIFT_MS = 250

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
  private scene: Scene | null = null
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
    })
  }

  follow(view: BoardView, cues: Cue[]): void {
    safely(() => {
      const { stops, plays } = planFor(view, cues, this.scene)
      this.scene = view.scene
      for (const lane of LANES) {
        if (stops[lane]) this.playback.stop(lane, stops[lane])
        this.playback.start(lane, plays[lane] ?? [])
      }
      this.keepUpWith(view)
    })
  }

  /** Stops everything. The next view that it follows starts whatever should be going on. */
  stopAll(): void {
    safely(() => {
      for (const group of [...LANES, 'ongoing', 'test'] as const) this.playback.stop(group, 'cut')
      this.scene = this.ongoing = null
    })
  }

  test(sound: Sound): void {
    safely(() => {
      this.playback.stop('test', 'cut')
      this.playback.start('test', previewOf(sound))
    })
  }

  private keepUpWith(view: BoardView): void {
    const wanted = ongoingFor(view)
    const endsAt = wanted && wanted.leftMs !== null ? performance.now() + wanted.leftMs : 0
    if (wanted?.key === this.ongoing?.key && Math.abs(endsAt - (this.ongoing?.endsAt ?? 0)) < DRIFT_MS) return
    this.ongoing = wanted && { key: wanted.key, endsAt }
    this.playback.stop('ongoing', 'cut')
    this.playback.start('ongoing', wanted?.plays ?? [])
  }

  /** Opens the device and renders one clip at a time. A clip that is needed sooner is rendered then. */
  private async warmUp(): Promise<void> {
    await idleTime()
    this.output.wake().then(
      () => this.playback.sleepIfQuiet(),
      () => undefined,
    )
    await untilThereIsAnOutput()
    for (const name of CLIP_NAMES) {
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
