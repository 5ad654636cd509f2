import { NOT_NOW, refuse } from '../core/refusals'
import { inPhase, segmentOf, type Show } from '../core/state'
import type { Ruling } from '../core/step'
import { activeKindOf, segmentKindOf } from '../segments/kinds'
import { phaseRulesOf } from '../segments/phases'

export function jump(show: Show, segment: number): Ruling {
  if (segment >= show.setup.rundown.length) return refuse('no-such-choice')
  return (step) => {
    activeKindOf(step.show).leave?.(step)
    step.emit({ type: 'segment-entered', segment })
    segmentKindOf(step.show).enter(step, segmentOf(step.show))
  }
}

export function skip(show: Show): Ruling {
  return inPhase(show, 'finale') ? NOT_NOW : jump(show, show.segment + 1)
}

export function endShow(show: Show): Ruling {
  return inPhase(show, 'finale') ? NOT_NOW : jump(show, show.setup.rundown.length - 1)
}

/** Moves on from something that is finished. */
export function goOn(show: Show): Ruling {
  if (!phaseRulesOf(show).isFinished?.(show)) return NOT_NOW
  return segmentKindOf(show).goOn?.(show) ?? skip(show)
}
