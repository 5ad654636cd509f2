import type { Podium, Scene } from '@shared/board-view'
import type { Action, Prompt } from '@shared/desk-view'
import type { Translator } from '@shared/messages'
import type { Finding, Plan } from '@shared/plan'
import type { Alphabet } from '@shared/puzzles'
import type { Segment } from '@shared/show-parts'
import type { ClockName, SeatId } from '@shared/vocabulary'
import type { Input } from './input'
import type { Phase, Show } from './state'
import type { Ruling, Step } from './step'
import type { Money } from './wording'

export interface PhaseRules<Name extends Phase['name'] = Phase['name']> {
  /** What it is waiting for, which is why any other command is refused. */
  waiting: string
  /** What the host says and does next. It holds nothing that the room may not see. */
  prompt(show: Show, t: Translator, phase: Phase & { name: Name }): Prompt
  /** The contestant has a decision to make, which the host's turn clock times. */
  turnClock?: true
  /** Whether the host may go on from it. */
  isFinished?(show: Show): boolean
}

export type Phases<Name extends Phase['name']> = { [Each in Name]: PhaseRules<Each> }

/** All that is particular to one kind of segment. */
export interface SegmentKind<Config extends Segment = Segment, PhaseName extends Phase['name'] = never> {
  /** A rough running time, with an unhurried host. */
  minutes(segment: Config, seats: number): number
  /** What a show that is running late can do in this segment, and the share of its time left that that saves. */
  shortcut?(show: Show): (Action & { saves: number }) | null
  /** A show that is running late can leave it out. */
  isSpare?: true
  /** What a plan's summary counts it as. */
  noun?: string
  /** Beside its name in the host's rundown. */
  detail?(segment: Config, money: Money): string
  /** Beside its name on the cue sheet. */
  directions?(segment: Config, plan: Plan, money: Money, alphabet: Alphabet): string
  /** The ids of the toss-ups that must come before it. */
  tossUpsNeeded?(segment: Config): string[]
  /** What would fail in a plan. It is asked even of a plan with no segment of this kind. */
  faults?(plan: Plan): Finding[]

  enter(step: Step, segment: Config): void
  /** What follows a finished phase, where that is not the next segment. */
  goOn?(show: Show): Ruling | null
  leave?(step: Step): void
  phases: Phases<PhaseName>
  commands: { [Type in Input['type']]?: (show: Show, input: Input & { type: Type }) => Ruling }
  /** What happens when a clock runs out. Any other only sounds. */
  clocks?: Partial<Record<ClockName, (step: Step) => void>>

  /** Whether this contestant cannot leave just now. */
  needsSeat?(show: Show, seatId: SeatId): boolean
  seatLeft?(step: Step, seatId: SeatId): void
  /** Follows a correction that may have changed who leads. */
  seatsCorrected?(step: Step, before: Show): void

  scene(show: Show, t: Translator): Scene
  podiumStatus(show: Show, seatId: SeatId): Podium['status']
}

/** What a kind with a puzzle adds. */
export interface PuzzleRules {
  heading(show: Show, t: Translator): string
  /** What the host says before showing the puzzle. */
  introduction(show: Show, t: Translator): string
  /** What the board says as the puzzle is shown. */
  firstLine(show: Show, t: Translator): string | null
  shown(step: Step): void
  /** The host gives the answer away. */
  reveal(step: Step): void
  /** What the host is told after that, where it is not that nobody won. */
  revealed?(show: Show): Prompt
  /** Starts again on another puzzle, loaded in private. */
  swap(step: Step): void
  /** Who pays for a hint, and how. Without it a hint is free. */
  payForHint?(show: Show, price: number): Ruling
  /** The host has turned a tile by hand. */
  tileTurned?(step: Step, wasLast: boolean): void
  /** These three are for a kind in which seats answer aloud. */
  right?(step: Step, seatId: SeatId): void
  /** `back` is the phase in which they answered. */
  wrong?(step: Step, seatId: SeatId, back: Phase): void
  /** Finishes "A wrong one". */
  costOfWrong?(show: Show, back: Phase): string
  /** Answers come by buzzer, and not in turn. */
  isRace?: true
}
