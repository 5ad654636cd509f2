const SLICE_SECONDS = 0.25

/**
 * Web Audio works on every connected node from the first sample to the last, sounding or not.
 * Making each note just before it is due and unplugging it afterwards renders a long piece several times faster.
 */
export class Scheduler {
  private readonly slices: (() => void)[][] = []
  private current = 0
  /** Safari and Firefox cannot pause a rendering, so there every note is made at the start. */
  private readonly canPause = 'suspend' in OfflineAudioContext.prototype

  before(time: number, action: () => void): void {
    const slice = Math.floor(time / SLICE_SECONDS)
    if (slice <= this.current || !this.canPause) action()
    else (this.slices[slice] ??= []).push(action)
  }

  after(time: number, action: () => void): void {
    if (this.canPause) this.before(time + 2 * SLICE_SECONDS, action)
  }

  async render(context: OfflineAudioContext): Promise<AudioBuffer> {
    if (!this.canPause) return context.startRendering()
    const count = Math.floor(context.length / context.sampleRate / SLICE_SECONDS)
    // A pause falls on the next whole block of samples, so each is asked for a little early.
    const pauses = Array.from({ length: count }, (_, slice) => context.suspend((slice + 0.95) * SLICE_SECONDS))
    const rendered = context.startRendering()
    for (const pause of pauses) {
      await pause
      this.current++
      for (const action of this.slices[this.current] ?? []) action()
      await context.resume()
    }
    return rendered
  }
}
