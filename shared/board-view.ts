import type { ClockView, Countdown, Tile, WheelView } from './board-parts'
import type { Look } from './look'
import type { BoardRoom, Lobby } from './room'
import type { SlideView } from './slide-view'
import type { SoloScene } from './solo'
import type { BuzzerPost, TeamView } from './teams'
import type { Face, Place, SeatId, TokenKind } from './vocabulary'
import type { WordDropCue, WordDropScene } from './word-drop'

export type { ClockView, Tile, WheelView }

/** All that the room may know. */
export interface BoardView {
  look: Look
  scene: Scene
  podiums: Podium[]
  /** What just happened, in a few short sentences for a newcomer. */
  line: string
  /** The line ends in a question to a contestant, so it stays up until that is answered. */
  isAsking?: true
  clock: ClockView | null
  /** Only while the whole room plays. */
  room?: BoardRoom
  /** The host's free timer, which is no part of the show. */
  timer?: Countdown
}

export type Scene =
  | { kind: 'blank'; holding?: SlideView }
  | { kind: 'test-card' }
  | { kind: 'buzzer-check'; buzzers: CheckedBuzzer[] }
  /** The phones' link, and who the host has let in. */
  | { kind: 'join'; link: string; names: string[]; lobby?: Lobby }
  /** The guests' and the teams', from the view's `room`. */
  | { kind: 'leaderboard' }
  /** A draw of guests' names, which the view's clock times. `winner` is null until the wheel stops. */
  | { kind: 'draw'; wheel: WheelView<{ name: string }>; winner: { name: string; team: string | null } | null }
  | { kind: 'title' }
  | { kind: 'interviews'; seatId: SeatId; photo?: string; fact?: string }
  /** The view's clock times its video, once that has been started. */
  | ({ kind: 'slide'; id: string } & SlideView)
  /** Announces a round while its puzzle is still private. */
  | { kind: 'card'; heading: string; detail: string; mode?: PuzzleScene['mode']; sponsor?: string }
  | { kind: 'categories'; heading: string; choices: string[] }
  | PuzzleScene
  /** The bonus wheel, from before its spin until the puzzle is shown. */
  | { kind: 'bonus-wheel'; heading: string; wheel: WheelView<{ kind: 'envelope' }> }
  /** Under a drum roll, until the host opens it. */
  | { kind: 'sealed-envelope'; seatId: SeatId; won: boolean }
  | { kind: 'envelope'; seatId: SeatId; prize: PrizeView; won: boolean }
  | { kind: 'standings'; standings: Standing[]; slides?: SlideView[] }
  /** One page of the phrases that the room has seen. A phrase with no hint has its category. */
  | {
      kind: 'recap'
      heading: string
      page: number
      pages: number
      phrases: { answer: string; hint: string; isSolved: boolean }[]
    }
  /** While the host counts down to the champion, the ranks from 1 to `heldBack` are still to be announced. */
  | { kind: 'finale'; standings: Standing[]; heldBack?: number }
  | SoloScene
  | WordDropScene

export interface PuzzleScene {
  kind: 'puzzle'
  mode: 'toss-up' | 'round' | 'express' | 'final-spin' | 'bonus' | 'everyone'
  heading: string
  category: string
  /** Only once the host has shown it. */
  hint?: string
  /** Only the tiles that the puzzle uses. */
  tiles: Tile[]
  /** The alphabet in order; empty in a toss-up. */
  letters: { letter: string; called: boolean }[]
  /** The wedge that the next consonant is played for. */
  wedge: Face | null
  /** A standing notice, such as "Only vowels remain". */
  notice: string | null
  /** The bonus round's letters. A pick is null until it is made. */
  bonusLetters: { given: string[]; picks: (string | null)[] } | null
  wheel: WheelView<Face> | null
  outcome: 'solved' | 'unsolved' | null
  /** The address of the logo that the round is presented by. */
  sponsor?: string
}

/** Cash has no name, and a prize that does not count has a value of 0. */
export interface PrizeView {
  name: string | null
  value: number
  picture?: string
  description?: string
}

export interface Podium {
  id: SeatId
  name: string
  place: Place
  /** Null outside a round. */
  roundMoney: number | null
  total: number
  tokens: { kind: TokenKind; name: string; picture?: string }[]
  status: 'waiting' | 'turn' | 'buzzed' | 'locked-out' | 'sitting-out' | 'winner'
  /** On every podium of a team show, whether or not it has members. */
  inTeams?: true
  /** Only for a seat with members. */
  team?: TeamView
}

/** Best first. Equals share a rank. */
export interface Standing extends Pick<Podium, 'id' | 'name' | 'place' | 'total'> {
  rank: number
  /** In a break: how it stood at the break before, or when the show began. */
  before?: { rank: number; total: number }
}

export interface CheckedBuzzer extends BuzzerPost {
  presses: number
}

/**
 * A one-shot sound or animation. The view is already final, and a reload replays no cue. An `aside` is what the line
 * says beyond the cue itself.
 */
export type Cue =
  | { kind: 'new-puzzle' }
  | { kind: 'tiles'; indexes: number[]; cause: 'letter' | 'toss-up' | 'hand' }
  | { kind: 'miss' }
  | { kind: 'spin' }
  | { kind: 'landed' }
  | { kind: 'bankrupt'; seatId: SeatId }
  | { kind: 'lose-turn'; seatId: SeatId }
  | { kind: 'token'; seatId: SeatId; token: TokenKind; name: string; picture?: string; aside?: string }
  | { kind: 'prize'; seatIds: SeatId[]; prize: PrizeView }
  /** `prize` is null where the wedge hid a Bankrupt. */
  | { kind: 'mystery-flip'; seatId: SeatId; prize: number | null }
  | { kind: 'express' }
  | { kind: 'final-spin' }
  | { kind: 'buzz'; place: Place }
  | { kind: 'wrong'; seatId: SeatId }
  | { kind: 'time-up' }
  /** `prizes` names what was won besides money. */
  | { kind: 'solve'; seatId: SeatId; amount: number; prizes?: string[]; aside?: string }
  | { kind: 'reveal' }
  | { kind: 'envelope'; won: boolean }
  | { kind: 'theme' }
  /** The finale has named third or second place. The champion comes with the theme. */
  | { kind: 'place-announced' }
  /** A draw has stopped on its winner. */
  | { kind: 'drawn' }
  | WordDropCue
  /** After an undo or a redo: drop every animation and show the view as it is. */
  | { kind: 'cut' }

export interface BoardMessage {
  view: BoardView
  cues: Cue[]
}

/** All that the board's preload exposes. */
export interface BoardBridge {
  subscribe(listener: (message: BoardMessage) => void): void
}
