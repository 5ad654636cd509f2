import type { Refusal } from '@shared/commands'
import type { Face, WheelStop } from '@shared/vocabulary'
import { NOT_NOW, refuse } from '../../core/refusals'
import { startSpin } from '../../core/spin'
import { wedgesOf } from '../../core/spots'
import { inPhase, playOf, type Show } from '../../core/state'
import type { Ruling, Step } from '../../core/step'
import { hasHidden } from '../../core/tiles'
import { faceAt, WEDGES } from '../../wedges/wheel'
import { landFinalSpin } from './final-spin'

function spinRefusal(show: Show): Refusal | null {
  if (inPhase(show, 'final-wheel')) return null
  if (!inPhase(show, 'choosing')) return NOT_NOW
  return hasHidden(show, 'consonants') ? null : refuse('no-consonants')
}

function arrive(step: Step, face: Face, position: number | null): void {
  step.emit({ type: 'wheel-landed', face })
  const wedge = WEDGES[face.kind]
  if (playOf(step.show, 'round').finalSpin) landFinalSpin(step, face)
  else if (wedge.land) wedge.land(step)
  else step.enter({ name: 'landed', face, position })
}

export function stopWheel(step: Step): void {
  const { wheelStop } = step.show
  arrive(step, faceAt(step.show, wheelStop), wheelStop.position)
}

export function spin(show: Show): Ruling {
  return spinRefusal(show) ?? ((step) => startSpin(step, wedgesOf(show).length))
}

/** A physical wheel stopped on one of this wheel's wedges. */
export function enterWedge(show: Show, { position, third }: WheelStop): Ruling {
  const refusal = spinRefusal(show)
  if (refusal) return refusal
  if (position >= wedgesOf(show).length) return refuse('no-such-choice')

  return (step) => {
    step.emit({ type: 'wheel-set', stop: { position, third } })
    stopWheel(step)
  }
}

/** A physical wheel stopped on an amount that this wheel may not have. */
export function enterCash(show: Show, value: number): Ruling {
  return spinRefusal(show) ?? ((step) => arrive(step, { kind: 'cash', value }, null))
}
