import type { ShowCommand } from './commands'
import type { SeatOptions } from './seat-options'
import type { Face, TokenKind } from './vocabulary'
import type { Podium } from './board-view'
import type { HostKey } from './keys'

/** A button on the desk, with the key that does the same. */
export interface Action<Command = ShowCommand> {
  label: string
  command: Command
  key?: HostKey
}

/** An action that keeps its place on the desk whether or not the rules allow it now. */
export interface Tool extends Action {
  whyNot: string | null
}

export interface Prompt {
  heading: string
  /** A line for the host to say to the room. */
  say: string
  /** What to do next, with the rule behind it. */
  then: string
  /** The first is the primary button, if it is on Space. */
  actions: Action[]
}

/** The host's view of a show. Where it is masked, it holds no more than the room knows. */
export interface DeskView {
  presetName: string
  rundown: { name: string; detail: string; state: 'behind' | 'current' | 'ahead' }[]
  prompt: Prompt
  puzzle: DeskPuzzle | null
  letters: DeskLetter[]
  seats: DeskSeat[]
  tools: Record<'solve' | 'wild' | 'pass' | 'reveal' | 'swap' | 'hint' | 'finalSpin' | 'skip' | 'end', Tool>
  /** The wedges to choose from when a physical wheel can be entered. */
  wheel: Face[] | null
  offWheel: { spot: string; kind: TokenKind }[]
  tokensInPlay: TokenKind[]
  canAddSeat: boolean
  isOver: boolean
  /** The show is waiting for a computer contestant's move. */
  awaitsComputer: boolean
  /** True just before a toss-up, when sleeping handsets should be woken. */
  offersBuzzerCheck: boolean
  /** The rundown has a segment that only guests can play. */
  needsGuests: boolean
}

export interface DeskPuzzle {
  category: string
  /** `character` is null for a hidden tile while the answer is masked. */
  tiles: { index: number; character: string | null; shown: boolean }[]
  /** While the answer is masked, `text` is null until the room has it. */
  hint?: { text: string | null; isShown: boolean }
  /** For the host to say after the solve. While the answer is masked it waits until then. */
  note?: string
  onBoard: boolean
  canTurnTiles: boolean
  /** The pack is used up, and the room has seen this one. */
  isRepeat: boolean
}

export interface DeskLetter {
  letter: string
  vowel: boolean
  called: boolean
  /** Hidden tiles with this letter; null while masked. */
  count: number | null
  allowed: boolean
}

export interface DeskSeat extends Omit<Podium, 'tokens'>, SeatOptions {
  tokens: { id: number; kind: TokenKind; name: string; kept: boolean; canGoBack: boolean }[]
  canBuzz: boolean
  canTakeTurn: boolean
  canWinTie: boolean
  canLeave: boolean
}
