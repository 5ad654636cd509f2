import type { Refusal } from '@shared/commands'
import { faultOf, Problem } from '../common/problem'
import type { Notices } from './notices'
import type { Publisher } from './publisher'

/** The one way in for commands, buzzer keys and timers. A fault stops here, and the windows are told the outcome. */
export class Dispatcher {
  constructor(
    private readonly publisher: Publisher,
    private readonly notices: Notices,
  ) {}

  /** Its sender is told of a failure, and always gets a view afterwards. */
  command(carryOut: () => Refusal | null): Refusal | null {
    const before = this.publisher.count
    try {
      return carryOut()
    } catch (error) {
      if (error instanceof Problem) return { refused: 'problem', message: error.message }
      console.error(error)
      return faultOf(error)
    } finally {
      if (this.publisher.count === before) this.publisher.publish()
    }
  }

  /** Nobody waits for a key or a tick, so a failure is a notice. Most keys change nothing, and publish nothing. */
  input(carryOut: () => void): void {
    try {
      carryOut()
    } catch (error) {
      if (!(error instanceof Problem)) console.error(error)
      this.notices.addFault(error)
      this.publisher.publish()
    }
  }
}
