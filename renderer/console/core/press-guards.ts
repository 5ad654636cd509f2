const DOUBLED_MS = 400
const TOO_SOON_MS = 900

/** Detects the second press of a key or button that was struck twice. */
export class DoubleGuard {
  private last = { name: '', at: -Infinity }

  /** Timed from the stroke that counted, so that steady pressing still gets through. */
  isDoubled(name: string, at = performance.now()): boolean {
    const isDoubled = name === this.last.name && at - this.last.at < DOUBLED_MS
    if (!isDoubled) this.last = { name, at }
    return isDoubled
  }

  forget(): void {
    this.last = { name: '', at: -Infinity }
  }
}

/** Detects a press that came too soon after a change to have been meant for the new state. */
export class ChangeGuard {
  private changedAt = -Infinity

  changed(at = performance.now()): void {
    this.changedAt = at
  }

  isTooSoon(withinMs = TOO_SOON_MS, at = performance.now()): boolean {
    return at - this.changedAt < withinMs
  }
}
