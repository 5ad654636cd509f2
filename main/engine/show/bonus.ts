import type { SeatId } from '@shared/vocabulary'
import { pick } from '../core/chance'
import { drawChoices, drawPuzzle } from '../core/draw'
import { notNow, refuse } from '../core/refusals'
import { current, findSeat, heldToken, leaders } from '../core/seats'
import type { Envelope } from '../core/setup'
import { inPhase, isPuzzleOnBoard, playOf, type Show } from '../core/state'
import type { Ruling, Step } from '../core/step'
import { turnTiles } from '../core/tiles'
import { loseTokens } from '../core/tokens'
import { isVowel } from '../puzzle/alphabet'
import { tilesHiding, type Puzzle } from '../puzzle/puzzle'
import { loadTossUp } from './toss-up'

const CONSONANT_PICKS = 3

/** The highest total plays; nobody yet, while a tie is unbroken. */
export function bonusPlayer(show: Show): SeatId | undefined {
  const tied = leaders(show)
  return tied.length === 1 ? tied[0] : tied.find((id) => id === show.tieBreakWinner)
}

/** A tie goes to a toss-up first, as often as it takes. */
export function loadBonusOrTieBreak(step: Step): void {
  const seatId = bonusPlayer(step.show)
  if (seatId === undefined) return loadTossUp(step, 0, leaders(step.show))
  const { play, setup } = step.show
  // A new finalist takes over the puzzle that was waiting, which the host may have pinned or swapped for.
  const waiting = play?.kind === 'bonus' && !isPuzzleOnBoard(step.show) ? play.choices : undefined
  loadBonus(step, seatId, pick(setup.envelopes, step.deal('envelope')), waiting)
}

function loadBonus(step: Step, seatId: SeatId, envelope: Envelope, waiting?: Puzzle[]): void {
  const choices = waiting ?? drawChoices(step, step.show.setup.rules.bonusCategories)
  step.emit({ type: 'bonus-loaded', choices, seatId, envelope })
  step.enter({ name: choices.length > 1 ? 'bonus-category' : 'bonus-wheel' })
}

/** The envelope stays, and so does a category that the contestant chose. */
export function swapBonusPuzzle(step: Step): void {
  const { show } = step
  const { turn: seatId, envelope, puzzle } = playOf(show, 'bonus')
  if (inPhase(show, 'bonus-category')) return loadBonus(step, seatId, envelope)

  const wasChosen = show.setup.rules.bonusCategories > 1
  const choices = [drawPuzzle(step, 'bonus', ({ category }) => !wasChosen || category === puzzle.category)]
  step.emit({ type: 'bonus-loaded', choices, seatId, envelope })
  step.enter({ name: inPhase(show, 'bonus-wheel') ? 'bonus-wheel' : 'loaded' })
}

export function nameWinner(show: Show, seatId: SeatId): Ruling {
  const { play } = show
  if (play?.kind !== 'toss-up' || !play.tied || show.tieBreakWinner !== null) return refuse('no-tie')
  if (!play.tied.includes(seatId) || !findSeat(show, seatId)) return refuse('no-such-choice')

  return (step) => {
    step.emit({ type: 'tie-broken', seatId })
    loadBonusOrTieBreak(step)
  }
}

export function chooseCategory(show: Show, index: number): Ruling {
  if (!inPhase(show, 'bonus-category')) return notNow(show)
  if (index >= playOf(show, 'bonus').choices.length) return refuse('no-such-choice')

  return (step) => {
    step.emit({ type: 'category-chosen', index })
    step.enter({ name: 'bonus-wheel' })
  }
}

export function skipBonusSpin(show: Show): Ruling {
  return inPhase(show, 'bonus-wheel') ? (step) => step.enter({ name: 'loaded' }) : notNow(show)
}

function turnTogether(step: Step, letters: string[]): void {
  const { puzzle } = playOf(step.show)
  const indexes = letters
    .flatMap((letter) => tilesHiding(puzzle, letter, step.show.setup.alphabet))
    .sort((a, b) => a - b)
  step.emit({ type: 'bonus-letters-called', letters, hits: indexes.length })
  turnTiles(step, indexes, 'letter')
}

export function giveLetters(show: Show): Ruling {
  if (!inPhase(show, 'bonus-shown')) return notNow(show)
  const seat = current(show)
  const wild = heldToken(seat, 'wild')

  return (step) => {
    turnTogether(step, [...show.setup.alphabet.given])
    if (wild) {
      step.emit({ type: 'wild-played', seatId: seat.id, value: null })
      loseTokens(step, seat.id, 'play', ({ id }) => id === wild.id)
    }
    step.emit({ type: 'picks-opened', consonants: CONSONANT_PICKS + (wild ? 1 : 0) })
    step.enter({ name: 'bonus-picking' })
  }
}

export function picksOwed(show: Show): { consonants: number; vowels: number } {
  const { picks, consonants } = playOf(show, 'bonus')
  const vowels = picks.filter((letter) => isVowel(letter, show.setup.alphabet)).length
  return { consonants: consonants - (picks.length - vowels), vowels: 1 - vowels }
}

export function pickLetter(show: Show, letter: string): Ruling {
  const { picks, puzzle } = playOf(show, 'bonus')
  const { consonants, vowels } = picksOwed(show)
  const vowel = isVowel(letter, show.setup.alphabet)
  if (picks.includes(letter) || puzzle.called.includes(letter)) return refuse('already-called')
  if ((vowel ? vowels : consonants) === 0) return refuse(vowel ? 'vowel-picked' : 'consonants-picked')

  return (step) => {
    step.emit({ type: 'letter-picked', letter })
    if (consonants + vowels === 1) step.enter({ name: 'bonus-picked' })
  }
}

export function turnPicks(show: Show): Ruling {
  if (!inPhase(show, 'bonus-picked')) return notNow(show)
  return (step) => {
    turnTogether(step, playOf(show, 'bonus').picks)
    step.enter({ name: 'bonus-ready' })
  }
}

export function startBonusClock(show: Show): Ruling {
  if (!inPhase(show, 'bonus-ready')) return notNow(show)
  return (step) => {
    step.enter({ name: 'bonus-guessing' })
    step.startClock('bonus', show.setup.rules.bonusSeconds * 1000)
  }
}

function contentsOf(show: Show): Envelope {
  const { envelope } = playOf(show, 'bonus')
  const top = Math.max(...show.setup.envelopes.flatMap(({ name, value }) => (name === null ? value : [])))
  const isMillion = envelope.name === null && envelope.value === top && heldToken(current(show), 'million')
  return isMillion ? { name: null, value: show.setup.rules.millionValue } : envelope
}

export function unseal(step: Step, solved: boolean): void {
  const seatId = current(step.show).id
  const prize = contentsOf(step.show)
  step.emit({ type: 'envelope-opened', seatId, prize, won: solved })
  if (solved) step.pay(seatId, 'total', prize.value, 'envelope')
  step.enter({ name: 'bonus-opened', solved, prize })
}

export function openEnvelope(show: Show): Ruling {
  const { phase } = show
  return phase.name === 'bonus-answered' ? (step) => unseal(step, phase.solved) : notNow(show)
}
