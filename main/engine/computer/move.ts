import type { BoardView } from '@shared/board-view'
import type { ShowCommand } from '@shared/commands'
import type { Level } from '@shared/seat-options'
import type { SeatId } from '@shared/vocabulary'
import { pick, type Chance } from '../core/chance'
import { byFrequency } from './letter-order'
import { readingOf, type Reading } from './reading'
import type { WordList } from './word-list'

interface Skill {
  /** How many tiers of the word list it knows. */
  tiers: number
  /** It solves only with this share of the tiles up, and this much confidence. */
  shown: number
  confidence: number
  /** Out of ten letters, how many it chooses from the words that fit, and not by frequency alone. */
  informed: number
  /** It picks among this many of the commonest letters. */
  spread: number
  /** Knowing the answer, it spins on until it has this many vowels' worth of round money. */
  greed: number
}

const SKILLS: Record<Level, Skill> = {
  easy: { tiers: 2, shown: 0.92, confidence: 0.3, informed: 0, spread: 12, greed: 0 },
  fair: { tiers: 4, shown: 0.78, confidence: 0.4, informed: 3, spread: 5, greed: 4 },
  sharp: { tiers: 5, shown: 0.45, confidence: 0.75, informed: 10, spread: 1, greed: 12 },
}

/** All that a computer contestant knows. Anyone in the room knows as much. */
export interface Situation {
  board: Pick<BoardView, 'scene' | 'podiums'>
  seatId: SeatId
  level: Level
  /** The moves that the rules allow it now. */
  allowed: ShowCommand[]
  vowels: string
  vowelPrice: number
  language: string
  words: WordList | null
  /** Its own answers to this puzzle that were wrong. */
  tried: ReadonlySet<string>
}

function chooseLetter(letters: string[], reading: Reading, skill: Skill, language: string, chance: Chance): string {
  const common = byFrequency(letters, language)
  const chanceOf = (letter: string) => reading.chances.get(letter) ?? 0
  const [likeliest = ''] = common.toSorted((a, b) => chanceOf(b) - chanceOf(a))
  const isInformed = chanceOf(likeliest) > 0.2 && chance.below(10) < skill.informed
  return isInformed ? likeliest : pick(common.slice(0, skill.spread), chance)
}

/** Null where it would rather wait, as for more tiles. */
export function computerMove(situation: Situation, chance: Chance): ShowCommand | null {
  const { board, seatId, allowed, vowels, language, tried } = situation
  const { scene } = board
  const skill = SKILLS[situation.level]
  if (scene.kind !== 'puzzle') return allowed.length > 0 ? pick(allowed, chance) : null

  const move = (type: ShowCommand['type']) => allowed.find((each) => each.type === type)
  const reading = readingOf(scene, situation.words, skill.tiers)
  const hasGuess = reading.guess !== null && !tried.has(reading.guess)
  const isSure = hasGuess && reading.shown >= skill.shown && reading.confidence >= skill.confidence
  if (move('judge-typed'))
    return reading.guess ? { type: 'judge-typed', solution: reading.guess } : { type: 'judge', verdict: 'wrong' }
  if (move('buzz')) return isSure ? (move('buzz') ?? null) : null

  const money = board.podiums.find(({ id }) => id === seatId)?.roundMoney ?? 0
  if (move('answer-offer'))
    return { type: 'answer-offer', accept: scene.wedge?.kind === 'express' ? isSure : money < 8 * situation.vowelPrice }

  const spent = [
    ...scene.letters.filter(({ called }) => called).map(({ letter }) => letter),
    ...(scene.bonusLetters?.picks ?? []),
  ]
  const letters = allowed.flatMap((each) =>
    each.type === 'call-letter' && !spent.includes(each.letter) ? each.letter : [],
  )
  const [consonants, buyable] = [
    letters.filter((each) => !vowels.includes(each)),
    letters.filter((each) => vowels.includes(each)),
  ]
  const call = (among: string[]): ShowCommand | undefined =>
    among.length > 0
      ? { type: 'call-letter', letter: chooseLetter(among, reading, skill, language, chance) }
      : undefined
  const likely = (isVowel: boolean) =>
    [...reading.chances].some(([letter, share]) => share > 0.8 && vowels.includes(letter) === isVowel)

  const earning = move('play-wild') ?? move('spin') ?? call(consonants)
  const wantsMore = earning && likely(false) && money < skill.greed * situation.vowelPrice
  // Once it has spun, it takes what the spin is worth before it solves.
  const isDone = isSure && !wantsMore && (consonants.length === 0 || !likely(false))
  if (isDone && move('solve')) return { type: 'solve' }
  const wantsVowel = !isSure && consonants.length === 0 && (likely(true) || chance.below(3) === 0)
  return (
    (wantsVowel ? call(buyable) : undefined) ??
    earning ??
    call(buyable) ??
    (hasGuess ? move('solve') : undefined) ??
    move('pass-turn') ??
    null
  )
}
