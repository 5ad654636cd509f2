import type { ClockName } from '@shared/vocabulary'
import { notNow } from '../core/refusals'
import { inPhase, isClockRunning, type Show } from '../core/state'
import type { Ruling, Step } from '../core/step'
import { stopWheel } from './spinning'
import { loseTossUp, turnNextTile } from './toss-up'

/** A clock that runs out only sounds: it never rules on an answer or shows one. */
function runOut(step: Step, name: ClockName): void {
  if (name === 'spin') return stopWheel(step)
  if (name === 'tile') return turnNextTile(step)
  step.emit({ type: 'time-up', name })
  if (name === 'last-call') loseTossUp(step)
  if (name === 'bonus') step.emit({ type: 'phase-changed', phase: { name: 'bonus-time-up' } })
}

export function tick(show: Show, elapsedMs: number): Ruling {
  const { clock } = show
  if (!clock || !isClockRunning(show)) return notNow(show)

  return (step) => {
    const leftMs = Math.max(0, clock.leftMs - elapsedMs)
    step.emit({ type: 'clock-ticked', leftMs })
    if (leftMs === 0) runOut(step, clock.name)
  }
}

export function startCountdown(show: Show, seconds: number): Ruling {
  return inPhase(show, 'break') ? (step) => step.startClock('break', seconds * 1000) : notNow(show)
}

/** Each new decision in a round gets the full time. The judge only holds the clock, as it does any other. */
export function windTurnClock(step: Step): void {
  const { show, events, sources } = step
  const isTheirMove = inPhase(
    show,
    'choosing',
    'landed',
    'wild',
    'mystery-offer',
    'express-offer',
    'express',
    'final-letter',
  )
  const isNewDecision = events.some(({ type }) => type === 'letter-called' || (type === 'phase-changed' && !show.clock))
  if (sources.turnSeconds && isTheirMove && isNewDecision) step.startClock('turn', sources.turnSeconds * 1000)
}
