/** How much of the show's running time each segment has taken. */
export class SegmentTimes {
  private readonly spentMs: number[] = []
  private last = { ms: 0, segment: 0 }

  /** Call it with each line of the journal. */
  note({ ms, segment }: { ms: number; segment: number }): void {
    this.spentMs[this.last.segment] = (this.spentMs[this.last.segment] ?? 0) + Math.max(0, ms - this.last.ms)
    this.last = { ms, segment }
  }

  /** By place in the rundown. */
  upTo(ms: number): readonly number[] {
    this.note({ ...this.last, ms })
    return this.spentMs
  }
}
