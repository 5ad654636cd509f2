import { NOT_NOW } from '../core/refusals'
import { isClockRunning, type Show } from '../core/state'
import type { Ruling, Step } from '../core/step'
import { activeKindOf } from '../segments/kinds'
import { phaseRulesOf } from '../segments/phases'

export function tick(show: Show, elapsedMs: number): Ruling {
  const { clock } = show
  if (!clock || !isClockRunning(show)) return NOT_NOW

  return (step) => {
    const leftMs = Math.max(0, clock.leftMs - elapsedMs)
    step.emit({ type: 'clock-ticked', leftMs })
    if (leftMs > 0) return
    // A clock that runs out never rules on an answer or shows one.
    const runOut = activeKindOf(show).clocks?.[clock.name]
    if (runOut) runOut(step)
    else step.emit({ type: 'time-up', name: clock.name })
  }
}

/** Each new decision in a round gets the full time. Opening the judge only stops the clock. */
export function restartTurnClock(step: Step): void {
  const { show, events, sources } = step
  const isNewDecision = events.some(({ type }) => type === 'letter-called' || (type === 'phase-changed' && !show.clock))
  if (sources.turnSeconds && phaseRulesOf(show).turnClock && isNewDecision)
    step.startClock('turn', sources.turnSeconds * 1000)
}
