import { closeJudge } from '../core/judge'
import { NOT_NOW, refuse } from '../core/refusals'
import { playOf, type Phase, type Show } from '../core/state'
import type { Ruling, Step } from '../core/step'
import { isSolution } from '../puzzle/solutions'
import { puzzleRulesOf } from '../segments/kinds'

type Verdict = 'right' | 'wrong' | 'never-mind'

function rule(step: Step, { seatId, back }: Phase & { name: 'judging' }, verdict: Verdict): void {
  if (verdict === 'never-mind') return closeJudge(step, back)
  if (verdict === 'right') return puzzleRulesOf(step.show).right?.(step, seatId)
  step.emit({ type: 'answered-wrongly', seatId })
  puzzleRulesOf(step.show).wrong?.(step, seatId, back)
}

export function judge({ phase }: Show, verdict: Verdict): Ruling {
  return phase.name === 'judging' ? (step) => rule(step, phase, verdict) : NOT_NOW
}

export function judgeTyped(show: Show, solution: string): Ruling {
  const { phase } = show
  if (phase.name !== 'judging') return NOT_NOW
  if (!/[\p{L}\d]/u.test(solution)) return refuse('nothing-typed')
  return (step) => {
    const isRight = isSolution(solution, playOf(show).puzzle.answer, show.setup.alphabet, step.sources.language)
    rule(step, phase, isRight ? 'right' : 'wrong')
  }
}
