import { openJudge } from '../../core/judge'
import { scoreOf } from '../../core/prizes'
import { NOT_NOW, refuse } from '../../core/refusals'
import { current, heldToken } from '../../core/seats'
import type { SegmentKind } from '../../core/segment-kind'
import type { Envelope } from '../../core/setup'
import { startSpin } from '../../core/spin'
import { inPhase, isPuzzleOnBoard, playOf, type Phase, type Show } from '../../core/state'
import type { Ruling, Step } from '../../core/step'
import { turnTiles } from '../../core/tiles'
import { loseTokens } from '../../core/tokens'
import { whyNotTheirTurn } from '../../core/turns'
import { isVowel } from '../../puzzle/alphabet'
import { tilesHiding } from '../../puzzle/puzzle'
import { nameWinner } from './finalist'

const CONSONANT_PICKS = 3

function chooseCategory(show: Show, index: number): Ruling {
  if (!inPhase(show, 'bonus-category')) return NOT_NOW
  if (index >= playOf(show, 'bonus').choices.length) return refuse('no-such-choice')

  return (step) => {
    step.emit({ type: 'category-chosen', index })
    step.enter({ name: 'bonus-wheel' })
  }
}

function turnTogether(step: Step, letters: string[]): void {
  const { puzzle } = playOf(step.show)
  const indexes = letters
    .flatMap((letter) => tilesHiding(puzzle, letter, step.show.setup.alphabet))
    .sort((a, b) => a - b)
  step.emit({ type: 'bonus-letters-called', letters, hits: indexes.length })
  turnTiles(step, indexes, 'letter')
}

function giveLetters(step: Step): void {
  const seat = current(step.show)
  const wild = heldToken(seat, 'wild')
  turnTogether(step, [...step.show.setup.alphabet.given])
  if (wild) {
    step.emit({ type: 'wild-played', seatId: seat.id, value: null })
    loseTokens(step, seat.id, 'play', ({ id }) => id === wild.id)
  }
  step.emit({ type: 'picks-opened', consonants: CONSONANT_PICKS + (wild ? 1 : 0) })
  step.enter({ name: 'bonus-picking' })
}

export function picksOwed(show: Show): { consonants: number; vowels: number } {
  const { picks, consonants } = playOf(show, 'bonus')
  const vowels = picks.filter((letter) => isVowel(letter, show.setup.alphabet)).length
  return { consonants: consonants - (picks.length - vowels), vowels: 1 - vowels }
}

function pickLetter(show: Show, letter: string): Ruling {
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

function contentsOf(show: Show): Envelope {
  const { envelope } = playOf(show, 'bonus')
  const top = Math.max(...show.setup.envelopes.flatMap(({ name, value }) => (name === null ? value : [])))
  const isMillion = envelope.name === null && envelope.value === top && heldToken(current(show), 'million')
  return isMillion
    ? { name: null, value: show.setup.rules.millionValue }
    : { ...envelope, value: scoreOf(show, envelope) }
}

/** The puzzle is over, and the envelope is still shut. */
export function isEnvelopeDue(phase: Phase): phase is Phase & { name: 'bonus-answered' | 'bonus-sealed' } {
  return phase.name === 'bonus-answered' || phase.name === 'bonus-sealed'
}

export function unseal(step: Step, solved: boolean): void {
  const seatId = current(step.show).id
  const prize = contentsOf(step.show)
  step.emit({ type: 'envelope-opened', seatId, prize, won: solved })
  if (solved) step.pay(seatId, 'total', prize.value, 'envelope')
  step.enter({ name: 'bonus-opened', solved, prize })
}

/** A command that only these phases take. */
const onlyIn =
  (phases: Phase['name'][], act: (step: Step) => void) =>
  (show: Show): Ruling =>
    inPhase(show, ...phases) ? act : NOT_NOW

export const BONUS_COMMANDS: SegmentKind['commands'] = {
  'name-winner': (show, { seatId }) => nameWinner(show, seatId),
  'set-turn': (show, { seatId }) =>
    whyNotTheirTurn(show, seatId, isPuzzleOnBoard(show)) ?? ((step) => step.emit({ type: 'turn-moved', seatId })),
  'choose-category': (show, { index }) => chooseCategory(show, index),
  spin: onlyIn(['bonus-wheel'], (step) => startSpin(step, step.show.setup.envelopes.length)),
  'skip-bonus-spin': onlyIn(['bonus-wheel'], (step) => step.enter({ name: 'loaded' })),
  'give-letters': onlyIn(['bonus-shown'], giveLetters),
  'call-letter': (show, { letter }) => (inPhase(show, 'bonus-picking') ? pickLetter(show, letter) : NOT_NOW),
  'turn-picks': onlyIn(['bonus-picked'], (step) => {
    turnTogether(step, playOf(step.show, 'bonus').picks)
    step.enter({ name: 'bonus-ready' })
  }),
  'start-clock': onlyIn(['bonus-ready'], (step) => {
    step.enter({ name: 'bonus-guessing' })
    step.startClock('bonus', step.show.setup.rules.bonusSeconds * 1000)
  }),
  solve: onlyIn(['bonus-ready', 'bonus-guessing', 'bonus-time-up'], (step) => openJudge(step, current(step.show).id)),
  'bring-envelope': ({ phase }) =>
    phase.name === 'bonus-answered' ? (step) => step.enter({ name: 'bonus-sealed', solved: phase.solved }) : NOT_NOW,
  'open-envelope': ({ phase }) => (isEnvelopeDue(phase) ? (step) => unseal(step, phase.solved) : NOT_NOW),
}
