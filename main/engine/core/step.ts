import type { Refusal } from '@shared/commands'
import type { GuestId } from '@shared/room'
import type { ClockName, SeatId } from '@shared/vocabulary'
import type { PackPuzzle } from '../puzzle/puzzle'
import { apply } from './apply'
import { chanceFor, type Chance } from './chance'
import type { MoneyReason, Purse, ShowEvent } from './events'
import type { Phase, Show } from './state'

/** An answer that a guest has locked in. `order` is lower for an earlier one, across the whole show. */
export interface Guess {
  text: string
  worth: number
  order: number
}

/** A guest who was connected at some moment of the puzzle. */
export interface Guesser {
  id: GuestId
  seatId: SeatId | null
  guess: Guess | undefined
}

export interface Sources {
  /** For spins, which come out afresh after an undo. */
  chance: Chance
  /** Never empty. */
  puzzles: readonly PackPuzzle[]
  /** Answers that other shows have played since this one began. */
  seenElsewhere?: ReadonlySet<string>
  /** The host's turn clock. It is a setting, not a house rule, so it can change in mid-show. */
  turnSeconds?: number | null
  /** The show's language, in which a typed solution may spell a number. */
  language?: string
  /** Null unless the whole room is playing. */
  guessers?(): Guesser[] | null
}

/** A refusal, or a function that carries the command out. So a rule can be asked without being run. */
export type Ruling = Refusal | ((step: Step) => void)

/** Collects the events of one command. `show` always includes them, so each line of a rule sees the lines above it. */
export class Step {
  readonly events: ShowEvent[] = []

  constructor(
    public show: Show,
    readonly sources: Sources,
  ) {}

  emit(event: ShowEvent): void {
    this.events.push(event)
    this.show = apply(this.show, [event])
  }

  /** Moves to a phase, and clears the clock of the one before. */
  enter(phase: Phase): void {
    if (this.show.clock) this.emit({ type: 'clock-cleared' })
    this.emit({ type: 'phase-changed', phase })
  }

  startClock(name: ClockName, lengthMs: number): void {
    this.emit({ type: 'clock-started', name, lengthMs })
  }

  pay(seatId: SeatId, purse: Purse, by: number, reason: MoneyReason): void {
    if (by !== 0) this.emit({ type: 'money-changed', seatId, purse, by, reason })
  }

  /** Random numbers fixed by the seed and the puzzles drawn so far, so that undo cannot change them. */
  deal(what: string): Chance {
    const { setup, drawn, segment } = this.show
    return chanceFor(setup.seed, what, segment, drawn.length, drawn.at(-1) ?? '')
  }
}
