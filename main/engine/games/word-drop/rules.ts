import { SPEEDS, type WellShape, type WordDropSettings } from '@shared/word-drop'
import type { Dealer } from './dealing'
import type { Lexicon } from './words'

export const SHORTEST_WORD = 3

/** This exact word, or so many from the level's list. */
type Goal = { word: string } | { count: number }

/** What the tutorial says, and when. */
export type Tips = Record<'goal' | 'controls' | 'match', string>

export interface Level {
  /** The file's name, under which the best score is kept. */
  id: string
  /** This, the quest and each tip are text, or the key of a message. */
  title: string
  quest: string
  well: WellShape
  stepMs: number
  shortest: number
  words: string[]
  goal: Goal
  /** A level with tips plays itself, and is dealt in order. */
  tips: Tips | null
}

export interface Rules {
  shape: WellShape
  stepMs: number
  lexicon: Lexicon
  dealer: Dealer
  goal: Goal | null
  limitMs: number | null
}

export function levelRules({ well, stepMs, shortest, words, goal, tips }: Level): Rules {
  const dealer: Dealer = { kind: 'words', words, inOrder: tips !== null }
  return { shape: well, stepMs, lexicon: { words: new Set(words), shortest }, dealer, goal, limitMs: null }
}

export function freeRules(settings: WordDropSettings, words: ReadonlySet<string>, timed: boolean): Rules {
  const { width, height, water, speed, seconds } = settings
  return {
    shape: { width, height, water },
    stepMs: SPEEDS[speed],
    lexicon: { words, shortest: SHORTEST_WORD },
    dealer: { kind: 'english' },
    goal: null,
    limitMs: timed ? seconds * 1000 : null,
  }
}

export function progressTowards(goal: Goal, words: string[]): { done: number; needed: number } {
  if ('word' in goal) return { done: Number(words.includes(goal.word)), needed: 1 }
  return { done: Math.min(words.length, goal.count), needed: goal.count }
}
