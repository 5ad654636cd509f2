import { NOT_NOW, refuse } from '../core/refusals'
import { inPhase, isPuzzleOnBoard, isUnsolved, playOf, type Show } from '../core/state'
import type { Ruling } from '../core/step'
import { puzzleRulesOf } from '../segments/kinds'

export function showHint(show: Show): Ruling {
  if (!isPuzzleOnBoard(show) || !isUnsolved(show)) return refuse('no-puzzle')
  const { puzzle, isHintShown } = playOf(show)
  if (!puzzle.hint) return refuse('no-hint')
  if (isHintShown) return refuse('hint-is-up')
  if (inPhase(show, 'spinning', 'judging')) return NOT_NOW
  const { hintPrice } = show.setup.rules
  const payment = hintPrice > 0 ? puzzleRulesOf(show).payForHint?.(show, hintPrice) : undefined
  if (typeof payment === 'object') return payment
  return (step) => {
    step.emit({ type: 'hint-shown' })
    payment?.(step)
  }
}
