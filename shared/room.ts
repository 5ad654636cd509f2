import type { Tile } from './board-parts'
import type { Place, SeatId } from './vocabulary'

/** The id of their phone, so that a guest is the same person after a reload or a restart. No phone is sent one. */
export type GuestId = string

export const MAX_GUESTS = 1000
export const MAX_GUESS_LENGTH = 100
/** For one guest at one puzzle. */
export const MAX_GUESSES = 30

/** Equal points rank by the earlier lock-ins, so only guests with no points share a rank. */
export interface RankedGuest {
  name: string
  team: string | null
  /** Their team's. */
  colour: Place | null
  points: number
  rank: number
}

/** `points` is the mean of its guests', so that a small table can beat a large one. */
export interface RankedTeam {
  name: string
  colour: Place
  guests: number
  points: number
  rank: number
}

/** Best first. A guest or a team with no points is not on it. */
export interface Leaderboard {
  top: RankedGuest[]
  teams: RankedTeam[]
}

/** How the room did at the puzzle whose answer is up. */
export interface PuzzleResult {
  right: number
  first: string | null
}

/** What the board says of the room. The leaderboard is empty except in a break, with the champion and in its own scene. */
export interface BoardRoom extends Leaderboard {
  guests: number
  /** Null unless guests are playing a puzzle. */
  lockedIn: number | null
  result: PuzzleResult | null
  /** For a small join code, if the host wants one and the door is open. It has no `http://`. */
  cornerAddress: string | null
}

/** What the join scene adds when the whole room plays. Its `names` are then the latest to arrive, oldest first. */
export interface Lobby {
  /** Short enough to type, and to scan from the back row. It has no `http://`. */
  address: string
  /** `code` is the text of a QR code that joins it. */
  wifi: { name: string; password: string; code: string } | null
  guests: number
  isDoorOpen: boolean
}

/** The room at a glance, for the host. */
export interface RoomView extends Leaderboard, Pick<BoardRoom, 'guests' | 'lockedIn' | 'result'> {
  connected: number
  isDoorOpen: boolean
  /** Null while the server is off. */
  address: string | null
  /** What would suit this moment of the show. */
  suggestion: 'lobby' | 'leaderboard' | null
  /** How many a draw could choose from, and the last one drawn, once the wheel has stopped. */
  draw: { left: number; winner: { id: GuestId; name: string } | null }
}

/** One row of the host's list. */
export interface GuestView extends RankedGuest {
  id: GuestId
  seatId: SeatId | null
  isConnected: boolean
  /** Their phone is a contestant's or a team member's. */
  isSeated: boolean
  isDrawn: boolean
}

/** What every phone is told of the room. */
export interface PhoneRoom {
  isDoorOpen: boolean
  /** What a guest can pick from. Empty where the show has no teams. */
  teams: { id: SeatId; name: string; colour: Place }[]
  /** Null while the board shows no puzzle. */
  puzzle: {
    /** Changes with the puzzle, and goes back with an undo. */
    id: number
    category: string
    hint?: string
    tiles: Tile[]
    /** The points for a right answer that is locked in now. */
    worth: number
    /** `closed` takes no more guesses, though nobody has been told the result yet. */
    state: 'open' | 'closed' | 'answered'
  } | null
  /** The first few, in a break and once the champion is out. */
  top: RankedGuest[]
  /** The champion is out. */
  isOver: boolean
}

/** What one guest's phone is told of them. */
export interface PhoneGuest {
  name: string
  seatId: SeatId | null
  points: number
  /** Null until someone has scored. */
  rank: { place: number; of: number } | null
  /** They can pick another name or team, until they score or the host corrects them. */
  canChange: boolean
  /** They hold a seat alone, or a place on the stage. */
  buzzesInstead: boolean
  /** At the puzzle on the board. `points` is null until the answer is up, and then 0 for a wrong one. */
  guess: { text: string; worth: number; points: number | null } | null
  /** The wheel on the board has just stopped on their name. */
  isDrawn: boolean
}

/** What a contestant's phone can do on their turn, if the host allows it. */
export interface PhoneTurn {
  canSpin: boolean
  letters: { letter: string; vowel: boolean; allowed: boolean }[]
}
