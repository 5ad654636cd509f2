import { closeJudge } from '../core/judge'
import { NOT_NOW, refuse } from '../core/refusals'
import { inPhase, playOf, type Show } from '../core/state'
import type { Ruling } from '../core/step'
import { isSolution } from '../puzzle/solutions'
import { puzzleRulesOf } from '../segments/kinds'

export function judge(show: Show, verdict: 'right' | 'wrong' | 'never-mind'): Ruling {
  const { phase } = show
  if (phase.name !== 'judging') return NOT_NOW
  const { seatId, back } = phase
  if (verdict === 'never-mind') return (step) => closeJudge(step, back)
  if (verdict === 'right') return (step) => puzzleRulesOf(show).right(step, seatId)

  return (step) => {
    step.emit({ type: 'answered-wrongly', seatId })
    puzzleRulesOf(show).wrong(step, seatId, back)
  }
}

export function judgeTyped(show: Show, solution: string): Ruling {
  if (!inPhase(show, 'judging')) return NOT_NOW
  if (!/[\p{L}\d]/u.test(solution)) return refuse('nothing-typed')
  return judge(show, isSolution(solution, playOf(show).puzzle.answer, show.setup.alphabet) ? 'right' : 'wrong')
}
