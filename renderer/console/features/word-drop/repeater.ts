import type { Button } from '@shared/word-drop-commands'

export const FIRST_REPEAT_MS = 200
export const REPEAT_MS = 60

const REPEATING: Button[] = ['left', 'right', 'down']

/** Repeats a held direction, at the same rate for every keyboard and gamepad. The newest direction wins. */
export class Repeater {
  private held: Button | null = null
  private timer: ReturnType<typeof setTimeout> | undefined

  constructor(
    private readonly press: (button: Button) => void,
    private readonly mayRepeat: () => boolean,
  ) {}

  down(button: Button): void {
    this.release()
    this.press(button)
    if (!REPEATING.includes(button)) return
    this.held = button
    this.repeatIn(button, FIRST_REPEAT_MS)
  }

  up(button: Button): void {
    if (button === this.held) this.release()
  }

  release(): void {
    clearTimeout(this.timer)
    this.held = null
  }

  private repeatIn(button: Button, delayMs: number): void {
    this.timer = setTimeout(() => {
      if (!this.mayRepeat()) return this.release()
      this.repeatIn(button, REPEAT_MS)
      this.press(button)
    }, delayMs)
  }
}
