import { NOT_NOW, refuse } from '../core/refusals'
import { missedIn, nextSegment } from '../core/replay'
import { inPhase, isChampionOut, segmentOf, type Show } from '../core/state'
import type { Ruling, Step } from '../core/step'
import { activeKindOf, segmentKindOf } from '../segments/kinds'
import { phaseRulesOf } from '../segments/phases'

function enterSegment(step: Step, segment: number): void {
  activeKindOf(step.show).leave?.(step)
  step.emit({ type: 'segment-entered', segment })
  segmentKindOf(step.show).enter(step, segmentOf(step.show))
}

export function jump(show: Show, segment: number): Ruling {
  return segment < show.setup.rundown.length ? (step) => enterSegment(step, segment) : refuse('no-such-choice')
}

export function skip(show: Show): Ruling {
  return inPhase(show, 'finale') ? endShow(show) : jump(show, nextSegment(show))
}

export function replayMissed(show: Show): Ruling {
  const answers = missedIn(show).map(({ puzzle }) => puzzle.answer)
  if (!inPhase(show, 'recap') || answers.length === 0) return refuse('nothing-to-replay')
  return (step) => {
    step.emit({ type: 'replay-started', answers })
    enterSegment(step, nextSegment(step.show))
  }
}

/** Goes straight to the champion, from anywhere. */
export function endShow(show: Show): Ruling {
  if (isChampionOut(show)) return NOT_NOW
  return (step) => {
    if (!inPhase(show, 'finale')) enterSegment(step, show.setup.rundown.length - 1)
    step.enter({ name: 'finale' })
  }
}

/** Moves on from something that is finished. */
export function goOn(show: Show): Ruling {
  if (!phaseRulesOf(show).isFinished?.(show)) return NOT_NOW
  return segmentKindOf(show).goOn?.(show) ?? skip(show)
}
