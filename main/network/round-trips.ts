const SAMPLES = 9
/** A slow phone gains no more than this, and nor does one that only pretends to be slow. */
const MOST_ALLOWANCE_MS = 75

/** The latest round trips of one socket, as the laptop timed them. */
export class RoundTrips {
  private samples: number[] = []

  get latestMs(): number | null {
    return this.samples.at(-1) ?? null
  }

  /** How long its press is taken to have been on the way: half the median round trip. */
  get allowanceMs(): number {
    const sorted = this.samples.toSorted((a, b) => a - b)
    const [low = 0, high = 0] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]]
    return Math.min(MOST_ALLOWANCE_MS, Math.floor((low + high) / 4))
  }

  add(ms: number): void {
    this.samples = [...this.samples, ms].slice(-SAMPLES)
  }
}
