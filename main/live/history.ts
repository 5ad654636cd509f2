import type { ShowLook } from '@shared/branding'
import { apply } from '../engine/show/apply'
import type { ShowEvent } from '../engine/show/events'
import type { Setup } from '../engine/show/setup'
import { emptyShow, type Show } from '../engine/show/state'
import type { Entry } from '../storage/journal-format'

/** Events, and the show just after them. */
export interface Moment {
  events: ShowEvent[]
  show: Show
}

/** One human action with all that it caused, its clock included. */
export interface PastStep {
  id: number
  label: string
  moments: Moment[]
  show: Show
}

/** A journal's meaning. Live play and replay both come through `record`, so they cannot differ. */
export class History {
  readonly done: PastStep[] = []
  readonly undone: PastStep[] = []
  /** Rises with every step, undo and redo, but not with a tick. */
  step = 0
  blank = false
  look: ShowLook = {}
  private readonly start: Show

  constructor(setup: Setup) {
    this.start = emptyShow(setup)
  }

  get show(): Show {
    return this.done.at(-1)?.show ?? this.start
  }

  record(entry: Entry): void {
    switch (entry.type) {
      case 'step': {
        const show = apply(this.show, entry.events)
        this.done.push({ id: ++this.step, label: entry.label, moments: [{ events: entry.events, show }], show })
        this.undone.length = 0
        break
      }
      case 'tick': {
        const last = this.done.at(-1)
        if (!last) throw new Error('A clock ticked before the first step.')
        last.show = apply(last.show, entry.events)
        if (entry.events.length > 1) last.moments.push({ events: entry.events, show: last.show })
        this.undone.length = 0
        break
      }
      case 'undo':
        this.undone.push(...this.done.splice(-1))
        this.step++
        break
      case 'redo':
        this.done.push(...this.undone.splice(-1))
        this.step++
        break
      case 'blank':
        this.blank = entry.on
        break
      case 'look':
        this.look = { ...this.look, ...entry.look }
    }
  }
}
