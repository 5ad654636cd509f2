import type { BoardMessage } from './board-view'
import type { Refusal } from './commands'
import type { Look } from './look'
import type { PhoneGuest, PhoneRoom, PhoneTurn } from './room'
import type { SoundView } from './sound'
import type { Place } from './vocabulary'

export const ROLES = ['host', 'board', 'buzzer'] as const
export type Role = (typeof ROLES)[number]

/** Who can reach the server: nobody, this computer, or the local network. */
export const REACHES = ['off', 'local', 'lan'] as const
export type Reach = (typeof REACHES)[number]

export const PAGES: Record<Role, string> = { host: 'console', board: 'board', buzzer: 'buzzer' }

/** A larger command goes to `/api/upload`. */
export const MAX_COMMAND_BYTES = 256 * 1024

/** WebSocket close codes for a page that is shut out. After any other code, a page reconnects at once. */
export const FAREWELLS = { renewed: 4001, removed: 4003 } as const

export interface NetworkView {
  reach: Reach
  /** Under plain Node there are no windows, so the server cannot be turned off. */
  standalone: boolean
  port: number
  /** Why it is not listening. */
  problem: string | null
  /** Null unless it is listening. */
  links: Record<Role, string> | null
  apiToken: string | null
  /** This computer's addresses on the local network. The links use the first. */
  addresses: string[]
  devices: DeviceView[]
  /** How many devices the host has removed. */
  removed: number
}

export interface DeviceView {
  id: string
  role: Role
  /** Such as "iPhone" or "OBS". */
  kind: string
  /** Null for a seated phone that is asleep or away. */
  address: string | null
  roundTripMs: number | null
  /** Null until a phone has given a name. */
  player: {
    name: string
    /** The seat's id, or in a team show the member's or `teamPlayerId`. Null until a show has them. */
    id: number | null
    state: 'asking' | 'seated'
    /** It has a seat, and was here in the last few hours. */
    isRecent: boolean
    /** What else approving them would do, such as "Joins the show as a new contestant." */
    effect: string | null
  } | null
}

/** What a phone's one button is just now. `beaten` means that another buzzed first. */
export type ButtonState = 'idle' | 'armed' | 'won' | 'beaten' | 'locked-out' | 'spin' | 'turn' | 'benched' | 'check'

/** No more than the room knows. */
export interface PhoneView {
  look: Look
  /** Who can be picked. Empty while no show is on, when a name is typed instead. */
  players: { name: string; id: number; team: string | null; colour: Place; taken: boolean }[]
  you:
    | { state: 'choosing'; note: string | null }
    | { state: 'asking'; name: string }
    | {
        state: 'seated'
        name: string
        button: ButtonState
        /** A few words for under the button, such as "Bo was first". */
        line: string
        /** Null until a show has them. */
        seat: { colour: Place; team: string | null; total: number; roundMoney: number | null } | null
      }
  turn?: PhoneTurn
  /** The hint that is on the board. A guest's is in `room`. */
  hint?: string
  /** These two are there while the whole room plays. `guest` is null until they join, and `players` is empty after. */
  room?: PhoneRoom
  guest?: PhoneGuest | null
}

/** How much longer the board keeps the room waiting for parts of one step. `id` tells that step from the next. */
export interface PhoneHold {
  id: number
  /** The tiles, a guest's verdict and a draw's winner. */
  puzzleMs: number
  /** Money, and whose turn it is. It is never the shorter. */
  seatMs: number
}

/** The view is final, and the page waits out the `hold` before it shows all of it. */
export interface PhoneMessage {
  view: PhoneView
  hold?: PhoneHold
}

/** What a command hands to a page or a program, in place of the desktop's clipboard and save dialog. */
export type Handout = { copied: string } | { file: { name: string; text: string } } | { token: string }

export interface Reply {
  refusal: Refusal | null
  handout?: Handout
  /** The answer to a query. */
  answer?: unknown
}

/** `sound` goes only to a board page that has asked for it. */
export type BoardPageMessage = BoardMessage & { sound?: SoundView }

export type FromPage = { id?: number; command: unknown } | { id: number; query: unknown } | { id: number; ping: true }

/**
 * A page that asks for `changes` gets only the fields of its view that have changed, and all of them at first.
 * A reply with no `id` refuses a message that could not be read, or that had none.
 */
export type ToPage<Message> = ({ type: 'view' | 'changes' } & Message) | ({ type: 'reply'; id?: number } & Reply)
