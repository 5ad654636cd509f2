import type { Face } from '@shared/vocabulary'
import { forgiveMiss } from '../../core/helps'
import { NOT_NOW, refuse } from '../../core/refusals'
import { inPhase, isRoundRunning, playOf, type Show } from '../../core/state'
import type { Ruling, Step } from '../../core/step'
import { letterRefusal, turnLetter } from '../../core/tiles'
import { beginTurn, enterFinalSolve, passTurn } from '../../core/turns'
import { isVowel } from '../../puzzle/alphabet'
import { WEDGES } from '../../wedges/wheel'

export function callFinalSpin(show: Show): Ruling {
  if (!isRoundRunning(show)) return refuse('no-round')
  if (playOf(show, 'round').finalSpin) return refuse('already-final-spin')
  if (inPhase(show, 'spinning', 'judging')) return NOT_NOW

  return (step) => {
    step.emit({ type: 'final-spin-called' })
    beginTurn(step)
  }
}

/** A wedge that is not cash sets no value, so the host spins again. */
export function landFinalSpin(step: Step, { kind, value }: Face): void {
  if (WEDGES[kind].isCash) step.emit({ type: 'final-value-set', value: value + step.show.setup.rules.finalSpinBonus })
  beginTurn(step)
}

export function callFinalLetter(show: Show, letter: string): Ruling {
  const { alphabet, rules } = show.setup
  const each = isVowel(letter, alphabet) ? 0 : (playOf(show, 'round').finalSpin?.value ?? 0)

  return (
    letterRefusal(show, letter) ??
    ((step) => {
      const { hits, repeated } = turnLetter(step, letter, each)
      if (hits === 0 && forgiveMiss(step)) beginTurn(step)
      else if (hits > 0 || (rules.finalSolve === 'every-letter' && !repeated)) enterFinalSolve(step)
      else passTurn(step)
    })
  )
}
