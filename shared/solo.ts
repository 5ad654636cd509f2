import type { Tile, WheelView } from './board-parts'
import type { SoloAction } from './solo-commands'
import type { BestRound, Run } from './solo-state'
import type { Face } from './vocabulary'

export const SOLO_PACK = 'built-in:solo'
export const BEST_ROUNDS_KEPT = 5

export interface SoloScene {
  kind: 'solo'
  /** Null before the first puzzle. */
  round: SoloRound | null
  /** The director and the sound look for these two in any scene. */
  tiles: Tile[]
  wheel: WheelView<Face>
  /** The rules in three short steps, for the title. */
  steps: { heading: string; text: string }[]
  total: number
  bestRound: number
  bestRun: Run
}

export interface SoloRound {
  heading: string
  category: string
  notice: string | null
  letters: { letter: string; called: boolean }[]
  missed: string[]
  /** The wedge that the next consonant is played for. */
  wedge: Face | null
  money: number
  turns: number
  turnsLeft: number
  vowels: number
  vowelsLeft: number
  /** While a solution is being typed: each hidden tile, with the player's letter for it. */
  pencilled: { index: number; letter: string | null }[] | null
  verdict: SoloVerdict | null
}

export interface SoloVerdict {
  won: boolean
  headline: string
  remark: string
  /** The tiles that the solution had wrong. */
  mistakes: number[]
}

export interface SoloView {
  name: 'solo'
  prompt: { heading: string; detail: string; actions: SoloAction[] }
  pad: { letter: string; vowel: boolean; tried: 'hit' | 'miss' | null; allowed: boolean }[]
  /** A round is under way, so it can be given up. */
  playing: boolean
  /** The round has begun, so new settings apply from the next puzzle. */
  committed: boolean
  turns: number
  pack: { id: string; name: string; size: number; unplayed: number }
  /** Best first. They name no answer, since a puzzle can come round again. */
  bestRounds: BestRound[]
  bestRun: Run
  /** What a reset took from the total, for as long as it can be put back. */
  cleared: number | null
}
