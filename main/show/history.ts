import type { SettingsLook, ShowLook } from '@shared/branding'
import { apply } from '../engine/core/apply'
import type { ShowEvent } from '../engine/core/events'
import type { Setup } from '../engine/core/setup'
import { emptyShow, inPhase, playOf, type Show } from '../engine/core/state'
import type { HeldLetter } from '../engine/show/held-letter'
import { GuestRecord } from './guest-record'
import type { Entry } from './journal-format'

/** Events, and the show just after them. */
export interface Moment {
  events: ShowEvent[]
  show: Show
}

/** One human action with all that it caused, its clock included. */
interface PastStep {
  id: number
  label: string
  moments: Moment[]
  show: Show
}

/** The show that a journal's entries add up to. Live play and replay both come through `record`, so they cannot differ. */
export class History {
  readonly done: PastStep[] = []
  readonly undone: PastStep[] = []
  /** Rises with every step, undo and redo, but not with a tick. */
  step = 0
  blank = false
  look: ShowLook = {}
  /** The latest change to what Settings gave it. */
  settingsLook: SettingsLook | undefined
  /** A letter typed during a spin. The first step after the landing clears it. */
  held: HeldLetter | null = null
  readonly room = new GuestRecord()
  private readonly start: Show

  constructor(setup: Setup) {
    this.start = emptyShow(setup)
  }

  static of(setup: Setup, entries: Entry[]): History {
    const history = new History(setup)
    for (const entry of entries) history.record(entry)
    return history
  }

  get show(): Show {
    return this.done.at(-1)?.show ?? this.start
  }

  record(entry: Entry): void {
    switch (entry.type) {
      case 'step': {
        const show = apply(this.show, entry.events)
        if (!inPhase(this.show, 'spinning') || !inPhase(show, 'spinning')) this.held = null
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
      case 'redo':
        if (entry.type === 'undo') this.undone.push(...this.done.splice(-1))
        else this.done.push(...this.undone.splice(-1))
        this.held = null
        this.step++
        break
      case 'blank':
        this.blank = entry.on
        break
      case 'hold':
        this.held = { letter: entry.letter, turn: playOf(this.show, 'round').turn }
        break
      case 'look':
        this.look = { ...this.look, ...entry.look }
        break
      case 'settings-look':
        this.settingsLook = entry.look
        break
      default:
        this.room.record(entry, this.show)
    }
    if ('events' in entry && entry.events.some(({ type }) => type === 'tiles-turned')) this.room.noteTiles(this.show)
  }
}
