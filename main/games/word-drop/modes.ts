import { isMessageKey, type Translator } from '@shared/messages'
import type { LeaderboardRow, Result } from '@shared/word-drop'
import { byWords } from '../../engine/games/word-drop/leaderboard'
import type { Level } from '../../engine/games/word-drop/rules'
import { scoreOf, type Run } from '../../engine/games/word-drop/run'

/** What a run is played for. */
export type Mode =
  | { name: 'level'; level: Level }
  | { name: 'endless' | 'time-attack' }
  /** A contestant's Time Attack, in a show's break. */
  | { name: 'turn'; seat: Pick<LeaderboardRow, 'id' | 'name' | 'place'> }

export const isTimed = ({ name }: Mode): boolean => name === 'time-attack' || name === 'turn'

export const resultOf = (run: Run): Result => ({ words: run.found.length, score: scoreOf(run) })

export function beats(mode: Mode, result: Result, best: Result = { words: 0, score: 0 }): boolean {
  return isTimed(mode) ? byWords(result, best) < 0 : result.score > best.score
}

/** The part of a result that counts in this mode. */
export function printResult(mode: Mode, { words, score }: Result, t: Translator): string {
  return isTimed(mode) ? t('drop.word-count', { count: words }) : t.number(score)
}

/** A built-in level names messages, and any other brings its own words. */
export const levelText = (text: string, t: Translator): string => (isMessageKey(text) ? t(text) : text)
