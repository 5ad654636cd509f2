import { isLetter } from '../puzzle/alphabet'
import { cellsOf, hiddenCells, type PuzzleInPlay } from '../puzzle/puzzle'
import { isSolution } from '../puzzle/solutions'
import { inPhase, isPuzzleOnBoard, isUnsolved, playOf, type GuestScore, type Show } from './state'
import type { Guess, Step } from './step'

export const MOST_POINTS = 1000
const LEAST_POINTS = 100

/** Tells one playing of a puzzle from any other, and is the same again after an undo. It holds the answer. */
export function puzzleKey({ puzzlesLoaded, play }: Show): string {
  return `${puzzlesLoaded} ${play?.puzzle.answer ?? ''}`
}

export const needsGuests = ({ setup }: Show): boolean => setup.rundown.some(({ kind }) => kind === 'everyone')

export function worthOf(puzzle: PuzzleInPlay): number {
  const letterTiles = cellsOf(puzzle).filter(({ character }) => isLetter(character)).length
  return LEAST_POINTS + Math.round(((MOST_POINTS - LEAST_POINTS) * hiddenCells(puzzle).length) / letterTiles)
}

export function isAnswerUp(show: Show): boolean {
  return isPuzzleOnBoard(show) && hiddenCells(playOf(show).puzzle).length === 0
}

export function takesGuesses(show: Show): boolean {
  return isPuzzleOnBoard(show) && isUnsolved(show) && !isAnswerUp(show) && !inPhase(show, 'everyone-time-up')
}

/** Those who had the puzzle in play right, first to last. Undefined until it has ended. */
export function guestScoresOf(show: Show): GuestScore[] | undefined {
  return show.guestScores[puzzleKey(show)]
}

// Made at first use, since it loads data that a start does not need.
let collator: Intl.Collator | undefined

/** A phone's keyboard may lack the alphabet's own letters, so Ñ and Ł pass as N and L here. */
function isSameButForAccents(a: string, b: string): boolean {
  const bare = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '')
  collator ??= new Intl.Collator('en', { sensitivity: 'base' })
  return collator.compare(bare(a), bare(b)) === 0
}

/** For the step that ends a puzzle. No guess is judged before it, so nothing can give a verdict away. */
export function scoreGuests(step: Step): void {
  const { show, sources } = step
  const guessers = guestScoresOf(show) ? null : sources.guessers?.()
  if (!guessers) return
  const { answer } = playOf(show).puzzle
  const isRight = ({ text }: Guess): boolean =>
    isSameButForAccents(text, answer) || isSolution(text, answer, show.setup.alphabet, sources.language)
  const scores = guessers.flatMap(({ id, guess }) =>
    guess && isRight(guess) ? { guestId: id, points: guess.worth, order: guess.order } : [],
  )
  step.emit({ type: 'guests-scored', puzzle: puzzleKey(show), scores: scores.sort((a, b) => a.order - b.order) })
}
