import type { SeatId } from '@shared/vocabulary'
import { isClockRunning, type Phase } from './state'
import type { Step } from './step'
import { noteAnswerer } from './team-turns'

/** With `answerSeconds`, they answer against a clock of their own. */
export function openJudge(step: Step, seatId: SeatId, row?: number, answerSeconds?: number | null): void {
  noteAnswerer(step, seatId, row)
  const { clock, phase: back } = step.show
  const isRunning = isClockRunning(step.show)
  const setAside = answerSeconds && isRunning ? clock : null
  if (isRunning) step.emit({ type: 'clock-stopped' })
  step.emit({ type: 'phase-changed', phase: { name: 'judging', seatId, back, ...(setAside && { setAside }) } })
  if (setAside && answerSeconds) step.startClock('answer', answerSeconds * 1000)
}

export function closeJudge(step: Step, back: Phase): void {
  const { phase, clock } = step.show
  if (phase.name === 'judging' && phase.setAside) step.startClock(phase.setAside.name, phase.setAside.leftMs)
  else if (clock?.stopped) step.emit({ type: 'clock-restarted' })
  step.emit({ type: 'phase-changed', phase: back })
}
