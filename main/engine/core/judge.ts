import type { SeatId } from '@shared/vocabulary'
import { isClockRunning, type Phase } from './state'
import type { Step } from './step'
import { noteAnswerer } from './team-turns'

export function openJudge(step: Step, seatId: SeatId, row?: number): void {
  noteAnswerer(step, seatId, row)
  if (isClockRunning(step.show)) step.emit({ type: 'clock-stopped' })
  step.emit({ type: 'phase-changed', phase: { name: 'judging', seatId, back: step.show.phase } })
}

export function closeJudge(step: Step, back: Phase): void {
  if (step.show.clock?.stopped) step.emit({ type: 'clock-restarted' })
  step.emit({ type: 'phase-changed', phase: back })
}
