import type { ClockView } from './board-parts'
import type { Place, SeatId } from './vocabulary'

export const WATER_ROWS = 3

/** How long a letter takes to fall one row, in milliseconds. */
export const SPEEDS = { gentle: 1500, normal: 1000, brisk: 700, fast: 450, furious: 280 }

export interface WellShape {
  width: number
  height: number
  water: boolean
}

/** For Endless and Time Attack. A level brings its own. */
export interface WordDropSettings extends WellShape {
  speed: keyof typeof SPEEDS
  seconds: number
}

export interface Result {
  words: number
  score: number
}

export interface LeaderboardRow {
  id: SeatId
  name: string
  place: Place
  /** Null until they have played. */
  result: (Result & { rank: number }) | null
}

/** A line of a menu. */
export interface Choice {
  id: string
  label: string
  /** A best score, or a setting's value. */
  detail?: string
  /** Why it cannot be chosen. */
  locked?: string
  /** A level that has been won. */
  done?: boolean
  /** For a setting: whether its value can go down, and up. */
  range?: { less: boolean; more: boolean }
}

export interface WellLetter {
  id: number
  letter: string
  x: number
  y: number
}

export interface WellView extends WellShape {
  letters: WellLetter[]
  /** `landsAt` is the row where it would land. */
  falling: (WellLetter & { landsAt: number; stepMs: number }) | null
  clear: { chain: number; words: { word: string; points: number; ids: number[] }[] } | null
}

export interface PlayPage {
  name: 'play'
  /** Tells one run from the next. */
  run: number
  mode: string
  title: string
  /** The colour of the contestant who is playing. */
  place: Place | null
  status: 'ready' | 'playing' | 'tip' | 'paused' | 'over'
  well: WellView
  next: string
  result: Result
  best: string | null
  clock: ClockView | null
  /** The latest first. */
  found: { word: string; points: number }[]
  level: {
    done: number
    needed: number
    words: { word: string; made: boolean }[]
    /** The word that is being dealt. */
    dealing: { letter: string; state: 'landed' | 'falling' | 'to-come' }[]
  } | null
  /** Shown over the well while the game is stopped. */
  card: { heading: string; text: string; celebrates: boolean } | null
  tip: { heading: string; text: string } | null
}

export type Page =
  | { name: 'menu'; about: string }
  | { name: 'campaign'; level: { title: string; quest: string; facts: string[] } | null }
  | { name: 'settings'; shape: WellShape }
  | { name: 'contest'; rows: LeaderboardRow[]; rule: string; award: string | null }
  | PlayPage

/** The menus are on the stage too, so that a player with a gamepad can face the projector. */
export interface WordDropScene {
  kind: 'word-drop'
  page: Page
  choices: Choice[]
  /** The id of the choice that Enter takes. */
  cursor: string | null
}

export interface WordDropView {
  name: 'word-drop'
  scene: WordDropScene
  /** There is no page to go back to, so Esc leaves Word Drop. */
  isFirstPage: boolean
  /** Set in a show's break. */
  show: { countdown: ClockView | null; canRestore: boolean } | null
}

export type WordDropCue =
  | { kind: 'word-drop'; event: 'point' | 'start' | 'move' | 'land' | 'splash' | 'won' | 'full' | 'time' | 'award' }
  | { kind: 'word-drop'; event: 'clear'; letters: number; chain: number }
