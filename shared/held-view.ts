import type { ButtonState, PhoneMessage, PhoneView } from './network'

/** A race is on, or was a moment ago, and nothing about it may wait. */
const RACING: ButtonState[] = ['armed', 'won', 'beaten', 'locked-out', 'check']

/** Keeps back the tiles, the verdict and the draw. A lock-in shows at once, and so does the end of guessing. */
function withPuzzleOf(before: PhoneView, view: PhoneView): PhoneView {
  const { room, guest } = view
  if (!room || !before.room) return view
  const [old, latest] = [before.room.puzzle, room.puzzle]
  const state = old?.state === 'open' && latest?.state !== 'open' ? 'closed' : old?.state
  const puzzle = old && state && old.id === latest?.id ? { ...old, state } : latest
  const held = { ...view, room: { ...room, puzzle } }
  if (!guest || !before.guest) return held

  const { points, rank, canChange, isDrawn } = before.guest
  const guess = guest.guess && { ...guest.guess, points: before.guest.guess?.points ?? null }
  return { ...held, guest: { ...guest, points, rank, canChange, isDrawn, guess } }
}

/** Keeps back the money and whose turn it is. It offers nothing to play, since the old choices may have gone. */
function withSeatOf({ you: old }: PhoneView, view: PhoneView): PhoneView {
  const { you } = view
  if (you.state !== 'seated' || old.state !== 'seated' || RACING.includes(you.button)) return view
  const { button, line } = old.button === 'spin' ? ({ button: 'turn', line: '' } as const) : old
  return { ...view, turn: undefined, you: { ...you, seat: old.seat, ...(button !== 'armed' && { button, line }) } }
}

/** Shows a phone each view that it is sent, less what the board has yet to show. */
export class HeldView {
  private latest: PhoneView | null = null
  /** The view from before the step that is being waited for. */
  private before: { holdId: number; view: PhoneView } | null = null
  private timer: ReturnType<typeof setTimeout> | undefined

  constructor(private readonly show: (view: PhoneView) => void) {}

  receive({ view, hold }: PhoneMessage): void {
    clearTimeout(this.timer)
    if (hold?.id !== this.before?.holdId)
      this.before = hold && this.latest ? { holdId: hold.id, view: this.latest } : null
    this.latest = view
    this.showFor(view, hold?.puzzleMs ?? 0, hold?.seatMs ?? 0)
  }

  private showFor(view: PhoneView, puzzleMs: number, seatMs: number): void {
    const before = this.before?.view
    if (!before || seatMs <= 0) return this.show(view)
    this.show(withSeatOf(before, puzzleMs > 0 ? withPuzzleOf(before, view) : view))
    const waitMs = puzzleMs || seatMs
    this.timer = setTimeout(() => this.showFor(view, 0, seatMs - waitMs), waitMs)
  }
}
