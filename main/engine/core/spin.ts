import { pick } from './chance'
import type { Step } from './step'

export const SPIN_MS = 4200

/** The stop is decided now; what it means waits until the wheel has landed. */
export function startSpin(step: Step, wedgeCount: number): void {
  const { chance } = step.sources
  step.enter({ name: 'spinning', from: step.show.wheelStop })
  step.emit({
    type: 'wheel-spun',
    stop: { position: chance.below(wedgeCount), third: pick([0, 1, 2] as const, chance) },
  })
  step.startClock('spin', SPIN_MS)
}
