import type { SeatId } from '@shared/vocabulary'
import { notNow, refuse } from '../core/refusals'
import { current } from '../core/seats'
import { inPhase, isClockRunning, playOf, type Phase, type Show } from '../core/state'
import type { Ruling, Step } from '../core/step'
import { noteAnswerer } from '../core/team-turns'
import { turnAllTiles } from '../core/tiles'
import { isSolution } from '../puzzle/solutions'
import { mayChoose, miss } from './round'
import { winRound } from './round-lifecycle'
import { buzzRefusal, contenders, loseTossUp, winTossUp } from './toss-up'

function openJudge(step: Step, seatId: SeatId, row?: number): void {
  noteAnswerer(step, seatId, row)
  if (isClockRunning(step.show)) step.emit({ type: 'clock-stopped' })
  step.emit({ type: 'phase-changed', phase: { name: 'judging', seatId, back: step.show.phase } })
}

export function closeJudge(step: Step, back: Phase): void {
  if (step.show.clock?.stopped) step.emit({ type: 'clock-restarted' })
  step.emit({ type: 'phase-changed', phase: back })
}

export function buzz(show: Show, seatId: SeatId, by: 'buzzer' | 'host', row?: number): Ruling {
  return (
    buzzRefusal(show, seatId, by) ??
    ((step) => {
      step.emit({ type: 'buzzed', seatId })
      openJudge(step, seatId, row)
    })
  )
}

export function solve(show: Show): Ruling {
  if (mayChoose(show) || inPhase(show, 'final-solve', 'bonus-ready', 'bonus-guessing', 'bonus-time-up')) {
    return (step) => openJudge(step, current(show).id)
  }
  if (inPhase(show, 'landed', 'wild')) return refuse('consonant-first')
  return inPhase(show, 'toss-up-running') ? refuse('buzz-first') : notNow(show)
}

function ruleRight(step: Step, seatId: SeatId): void {
  const { kind } = playOf(step.show)
  if (kind === 'toss-up') return winTossUp(step, seatId)
  if (kind === 'round') return winRound(step)
  turnAllTiles(step)
  step.emit({ type: 'solved', seatId, amount: 0 })
  step.enter({ name: 'bonus-answered', solved: true })
}

function ruleWrong(step: Step, seatId: SeatId, back: Phase): void {
  const { kind } = playOf(step.show)
  step.emit({ type: 'answered-wrongly', seatId })
  if (kind === 'round') return miss(step, back)
  if (kind === 'toss-up') step.emit({ type: 'locked-out', seatId })
  if (kind === 'toss-up' && contenders(step.show).length === 0) loseTossUp(step)
  else closeJudge(step, back)
}

export function judge(show: Show, verdict: 'right' | 'wrong' | 'never-mind'): Ruling {
  const { phase } = show
  if (phase.name !== 'judging') return notNow(show)
  if (verdict === 'right') return (step) => ruleRight(step, phase.seatId)
  if (verdict === 'wrong') return (step) => ruleWrong(step, phase.seatId, phase.back)
  return (step) => closeJudge(step, phase.back)
}

export function judgeTyped(show: Show, solution: string): Ruling {
  if (!inPhase(show, 'judging')) return notNow(show)
  if (!/[\p{L}\d]/u.test(solution)) return refuse('nothing-typed')
  return judge(show, isSolution(solution, playOf(show).puzzle.answer, show.setup.alphabet) ? 'right' : 'wrong')
}
