export interface Rate {
  burst: number
  perSecond: number
}

/** A token bucket. */
export class RateLimit {
  private left: number
  private countedAt = performance.now()

  constructor(private readonly rate: Rate) {
    this.left = rate.burst
  }

  take(): boolean {
    const now = performance.now()
    this.left = Math.min(this.rate.burst, this.left + ((now - this.countedAt) * this.rate.perSecond) / 1000)
    this.countedAt = now
    if (this.left < 1) return false
    this.left--
    return true
  }
}
