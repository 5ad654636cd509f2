import type { Refusal } from '@shared/commands'
import type { ConsoleCommand } from '@shared/console-commands'

type Stepping = Extract<ConsoleCommand, { at: number }>

/**
 * Over Wi-Fi a second tap can come before the view that the first one caused, and so carry a step that has passed.
 * It waits for the first, and follows on from it. The same step twice is a double tap, and still acts once.
 */
export class StepQueue {
  private last: { command: Stepping; done: Promise<{ refusal: Refusal | null; next: number }> } | null = null

  constructor(
    private readonly deliver: (command: Stepping) => Promise<Refusal | null>,
    private readonly currentStep: () => number,
  ) {}

  async send(command: Stepping): Promise<Refusal | null> {
    const before = this.last
    const isDouble = command.type === 'step' && JSON.stringify(command) === JSON.stringify(before?.command)
    if (before && isDouble) return (await before.done).refusal

    const attempt = async (at: number) => {
      const refusal = await this.deliver({ ...command, at })
      // After a refusal the show has moved only by another's hand, which the host has yet to see.
      return { refusal, next: refusal ? at : this.currentStep() }
    }
    const done = before ? before.done.then(({ next }) => attempt(Math.max(next, command.at))) : attempt(command.at)
    this.last = { command, done }
    const { refusal } = await done
    if (this.last?.done === done) this.last = null
    return refusal
  }
}
