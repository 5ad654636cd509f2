import { NOT_NOW, refuse } from '../../core/refusals'
import { current, heldToken } from '../../core/seats'
import type { Envelope } from '../../core/setup'
import { inPhase, playOf, type Show } from '../../core/state'
import type { Ruling, Step } from '../../core/step'
import { turnTiles } from '../../core/tiles'
import { loseTokens } from '../../core/tokens'
import { isVowel } from '../../puzzle/alphabet'
import { tilesHiding } from '../../puzzle/puzzle'

const CONSONANT_PICKS = 3

export function chooseCategory(show: Show, index: number): Ruling {
  if (!inPhase(show, 'bonus-category')) return NOT_NOW
  if (index >= playOf(show, 'bonus').choices.length) return refuse('no-such-choice')

  return (step) => {
    step.emit({ type: 'category-chosen', index })
    step.enter({ name: 'bonus-wheel' })
  }
}

export function skipBonusSpin(show: Show): Ruling {
  return inPhase(show, 'bonus-wheel') ? (step) => step.enter({ name: 'loaded' }) : NOT_NOW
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
  if (!inPhase(show, 'bonus-shown')) return NOT_NOW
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
  if (!inPhase(show, 'bonus-picked')) return NOT_NOW
  return (step) => {
    turnTogether(step, playOf(show, 'bonus').picks)
    step.enter({ name: 'bonus-ready' })
  }
}

export function startBonusClock(show: Show): Ruling {
  if (!inPhase(show, 'bonus-ready')) return NOT_NOW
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
  return phase.name === 'bonus-answered' ? (step) => unseal(step, phase.solved) : NOT_NOW
}
