import type { Asset } from './assets'
import type { BoardView, Cue } from './board-view'
import type { Refusal } from './commands'
import type { ConsoleCommand, MediaSlot, Options } from './console-commands'
import type { Crew } from './crew'
import type { Action, DeskView } from './desk-view'
import type { Handset } from './handsets'
import type { Keystroke, MovedKey } from './keys'
import type { NetworkView } from './network'
import type { Length } from './plan'
import type { GuestView, RoomView } from './room'
import type { SoloView } from './solo'
import type { SoundView } from './sound'
import type { TeamSheet } from './teams'
import type { Place } from './vocabulary'
import type { WordDropView } from './word-drop'
import type { Query } from './workshop-commands'
import type { Answers, WorkshopView } from './workshop-view'

export interface ConsoleView {
  board: BoardView
  /** Null on the home screen and in set-up. */
  show: LiveView | null
  /** An open side game takes both windows. */
  game: SoloView | WordDropView | null
  home: HomeView
  /** Null while a show is live. */
  workshop: WorkshopView | null
  screens: ScreensView
  network: NetworkView
  /** Null unless the whole room plays. */
  room: RoomView | null
  /** Best first. They are apart from `room`, which changes far more often. */
  guests: GuestView[]
  buzzers: BuzzersView
  sound: SoundView
  options: Options
  /** `tested` is what became of the last Test. */
  crew: Crew & { tested: string | null }
  /** With no `asset` and no `problem`, the host picked nothing. */
  addedAsset: { request: string; asset?: Asset; problem?: string } | null
  mask: 'off' | 'on' | 'peeking' | 'trusted'
  /** The console is not on the display where the host opened the show. */
  consoleMoved: boolean
  /** `wanted` is the host's choice. It is `on` while this screen has the board, which needs a show and no projector. */
  oneScreen: 'off' | 'wanted' | 'on'
  askingToQuit: boolean
  notices: { id: number; text: string }[]
}

export interface LiveView extends DeskView {
  /** What a command carries as `at`. */
  step: number
  /** Null until the first step. */
  elapsedMs: number | null
  /** Null until the host sets an end time. */
  pace: PaceView | null
  paused: boolean
  blank: boolean
  /** Tells the host what will happen to a letter typed during a spin. */
  heldNote: string | null
  undo: string | null
  redo: string | null
  /** The verdict that `overrule` would give, straight after a typed solution. */
  overrule: 'right' | 'wrong' | null
  /** Newest first. */
  log: { id: number; label: string; text: string }[]
  saveProblem: string | null
  rehearsal: boolean
  /** The host is playing, or the puzzles are sealed: the desk hides answers and checks typed ones. */
  hostPlays: boolean
  /** The logo and sounds that come from the show's own brand. Settings cannot change these. */
  brandedSlots: MediaSlot[]
}

export interface PaceView {
  endTime: number
  /** What the rest should take at this show's pace, as of the view's arrival. It runs down to `leastMs`, and waits there. */
  neededMs: number
  leastMs: number
  /** The step that would save time just now. */
  remedy: (Action & { savesMs: number }) | null
}

export interface HomeView {
  presets: { id: string; name: string; description: string }[]
  /** The codes of the languages that a show can be in. */
  languages: string[]
  /** What set-up starts from. */
  preset: string
  names: string[]
  teams: TeamSheet | null
  inTeams: boolean
  length: Length
  packs: string[]
  /** Newest first. */
  shows: SavedShow[]
}

export type SavedShow = { id: string } & (
  | { state: 'unreadable'; problem: string }
  | {
      state: 'unfinished' | 'finished' | 'damaged'
      names: string[]
      preset: string
      startedAt: string
      segment: string
      rehearsal: boolean
    }
)

export interface ScreensView {
  displays: { id: number; label: string; width: number; height: number; holds: 'console' | 'board' | null }[]
  choice: 'auto' | 'window' | number
  /** `unplugged` means in a window until the projector returns. `shared` means in the console's window.
   * `page` and `no-page` are for `wheelhouse serve`. */
  board: 'fullscreen' | 'window' | 'shared' | 'unplugged' | 'crashed' | 'page' | 'no-page'
  /** Whether the console shares a display with the board. */
  consoleExposed: boolean
  /** Whether either window has the keyboard. */
  focused: boolean
}

export interface BuzzersView {
  /** By place. `presses` only ever rises, so that a light can blink. */
  buzzers: { label: string; presses: number }[]
  listeningFor: Place | null
  armed: boolean
  /** The codes of the keys that are buzzers just now, and whether they buzz even in a text field. */
  keys: { codes: string[]; whileTyping: boolean }
  /** A gamepad button is a buzzer, or may be about to become one. */
  wantsGamepads: boolean
  /** The Buzz! handsets whose lamps should be on. */
  lamps: Handset[]
  /** Every key that a buzzer displaces, and those displaced in the show that is live. */
  wouldMove: (MovedKey & { place: Place })[]
  moved: MovedKey[]
}

export interface ConsoleMessage {
  view: ConsoleView
  cues: Cue[]
}

/** The fields of the view that have changed. The first message has them all. */
export interface ConsoleChanges {
  view: Partial<ConsoleView>
  cues: Cue[]
}

export interface ConsoleBridge {
  /** With `changesOnly` it may leave out what has not changed, which saves copying the whole view into the page. */
  subscribe(listener: (changes: ConsoleChanges) => void, changesOnly?: boolean): void
  /** The host's keys that were typed while the board had the focus. `at` is on the main process's clock. */
  onBoardKey(listener: (stroke: Keystroke, isDown: boolean, at: number) => void): void
  /** Resolves after the view that the command caused has arrived. */
  send(command: ConsoleCommand): Promise<Refusal | null>
  /** Null while a show is live, and for a question about something that is gone. */
  ask<Type extends Query['type']>(query: Query & { type: Type }): Promise<Answers[Type] | null>
}
