const DOUBLED_MS = 400
const TOO_SOON_MS = 900

/** Catches the two slips of a nervous finger that the room would see before any undo. */
export class SlipGuard {
  private last = { chord: '', at: -Infinity }
  private promptAt = -Infinity

  constructor(private readonly now: () => number = () => performance.now()) {}

  promptChanged(): void {
    this.promptAt = this.now()
  }

  /** A new buzz is a new question, so the same answer may follow at once. */
  buzzed(): void {
    this.last = { chord: '', at: -Infinity }
  }

  /** The second Y of "YY" would call a letter, and the second Esc would go through a dialog to the judge. */
  isDoubled(chord: string): boolean {
    const isRepeat = chord === this.last.chord && this.now() - this.last.at < DOUBLED_MS
    if (!isRepeat) this.last = { chord, at: this.now() }
    return isRepeat && /^(\p{L}|Esc|Enter)$/u.test(chord)
  }

  /** Whether a key pressed now was meant for the prompt before this one. */
  isTooSoon(withinMs = TOO_SOON_MS): boolean {
    return this.now() - this.promptAt < withinMs
  }
}
