import type { GuestId } from '@shared/room'
import { isAnswerUp, puzzleKey, takesGuesses } from '../engine/core/guesses'
import { playOf, type Show } from '../engine/core/state'
import type { Guess } from '../engine/core/step'
import type { Moment } from './moment'

export interface Guest {
  id: GuestId
  name: string
  /** A seat's name, so that a guest keeps their table from one show to the next. */
  team: string | null
}

/** What guests add to a journal. Neither is a step, so undo passes over them. */
export type GuestEntry =
  | { type: 'guests'; changed: Guest[]; removed: GuestId[] }
  /** At the puzzle that was in play. */
  | { type: 'guess'; guestId: GuestId; text: string; worth: number }

/** `count` is how many that guest has made at that puzzle. */
type Guesses = Map<GuestId, Guess & { count: number }>

/** A show's guests and their guesses. */
export class GuestRecord {
  readonly guests = new Map<GuestId, Guest>()
  private readonly guesses = new Map<string, Guesses>()
  /** An undo does not take an answer out of the room's memory. */
  private readonly answersSeen = new Set<string>()
  /** Tiles were turned at these. Most shows have no guests, so they are looked at only when a guest needs to know. */
  private readonly unexamined: Moment[] = []
  private guessCount = 0

  record(entry: GuestEntry, show: Show): void {
    if (entry.type === 'guess') {
      const { guestId, text, worth } = entry
      const guesses: Guesses = this.guesses.get(puzzleKey(show)) ?? new Map()
      guesses.set(guestId, { text, worth, order: ++this.guessCount, count: (guesses.get(guestId)?.count ?? 0) + 1 })
      this.guesses.set(puzzleKey(show), guesses)
      return
    }
    for (const guest of entry.changed) this.guests.set(guest.id, guest)
    for (const id of entry.removed) this.guests.delete(id)
  }

  noteTiles(moment: Moment): void {
    this.unexamined.push(moment)
  }

  /** At the puzzle in play. */
  guessesIn(show: Show): Guesses | undefined {
    return this.guesses.get(puzzleKey(show))
  }

  isOpen(show: Show): boolean {
    for (const { show: then } of this.unexamined.splice(0))
      if (isAnswerUp(then)) this.answersSeen.add(playOf(then).puzzle.answer)
    return takesGuesses(show) && !this.answersSeen.has(playOf(show).puzzle.answer)
  }
}
