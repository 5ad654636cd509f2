import type { BoardView } from '@shared/board-view'
import { followVideo } from '../follow-video'
import type { Output } from './output'

/** Plays the sound of the board's video through the mixer, so that it has the show's volume and output. */
export class VideoSound {
  private playing: { url: string; element: HTMLAudioElement; source?: AudioNode } | null = null

  constructor(private readonly output: Output) {}

  get isOn(): boolean {
    return this.playing !== null
  }

  follow(view: BoardView | null): void {
    const url = view?.scene.kind === 'slide' ? view.scene.video : undefined
    if (url !== this.playing?.url) this.change(url)
    if (this.playing) followVideo(this.playing.element, view?.clock ?? null)
  }

  private change(url: string | undefined): void {
    const { element, source } = this.playing ?? {}
    element?.pause()
    element?.removeAttribute('src')
    element?.load()
    source?.disconnect()
    // It is silent until it is in the mixer.
    const next = (this.playing = url ? { url, element: Object.assign(new Audio(url), { muted: true }) } : null)
    if (!next) return
    this.output.wake().then(
      ({ context, buses }) => {
        if (this.playing !== next) return
        this.playing.source = new MediaElementAudioSourceNode(context as AudioContext, { mediaElement: next.element })
        this.playing.source.connect(buses.effects)
        next.element.muted = false
      },
      () => undefined,
    )
  }
}
