import type { Refusal } from '@shared/commands'
import type { ConsoleCommand } from '@shared/console-commands'

type Stepping = Extract<ConsoleCommand, { at: number }>

/**
 * Over Wi-Fi a second tap can come before the view that the first one caused, and so carry an old step number. It is
 * queued, and sent with the new number. The same command twice is a double tap, and acts once.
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
      // After a refusal, any new step came from someone else, and the host has not seen it yet.
      return { refusal, next: refusal ? at : this.currentStep() }
    }
    const done = before ? before.done.then(({ next }) => attempt(Math.max(next, command.at))) : attempt(command.at)
    this.last = { command, done }
    const { refusal } = await done
    if (this.last?.done === done) this.last = null
    return refusal
  }
}
