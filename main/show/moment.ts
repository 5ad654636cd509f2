import { apply, applyMany } from '../engine/core/apply'
import type { ShowEvent } from '../engine/core/events'
import type { Show } from '../engine/core/state'

/**
 * Events, and the show just after them. The show is worked out when it is first asked for, so a resume applies a long
 * run of steps in one go and keeps no state for those that no one goes back to.
 */
export class Moment {
  private constructor(
    readonly events: ShowEvent[],
    /** The moment before this one, until its own show is known. */
    private source: Moment | Show,
  ) {}

  static first(show: Show): Moment {
    return new Moment([], show)
  }

  next(events: ShowEvent[]): Moment {
    return new Moment(events, this)
  }

  get show(): Show {
    if (!(this.source instanceof Moment)) return this.source
    const unapplied = [this.events]
    let earlier = this.source
    for (; earlier.source instanceof Moment; earlier = earlier.source) unapplied.push(earlier.events)
    const events = unapplied.reverse().flat()
    this.source = unapplied.length > 1 ? applyMany(earlier.source, events) : apply(earlier.source, events)
    return this.source
  }
}
