import type { SettingsLook, ShowLook } from '@shared/branding'
import type { ShowEvent } from '../engine/core/events'
import type { Setup } from '../engine/core/setup'
import { emptyShow, inPhase, playOf, type Show } from '../engine/core/state'
import type { HeldLetter } from '../engine/show/held-letter'
import { GuestRecord } from './guest-record'
import { hasEvent, type Entry } from './journal-format'
import { Moment } from './moment'

/** One human action with all that it caused, its clock included. */
interface PastStep {
  id: number
  label: string
  /** All but the ticks that only moved the clock. */
  moments: Moment[]
  end: Moment
}

/** The show that a journal's entries add up to. Live play and replay both come through `record`, so they cannot differ. */
export class History {
  readonly done: PastStep[] = []
  readonly undone: PastStep[] = []
  /** Rises with every step, undo and redo, but not with a tick. */
  step = 0
  blank = false
  endTime: number | null = null
  look: ShowLook = {}
  /** The latest change to what Settings gave it. */
  settingsLook: SettingsLook | undefined
  /** A letter typed during a spin. The first step after the landing clears it. */
  held: HeldLetter | null = null
  readonly room = new GuestRecord()
  private readonly start: Moment

  constructor(setup: Setup) {
    this.start = Moment.first(emptyShow(setup))
  }

  static of(setup: Setup, entries: Entry[]): History {
    const history = new History(setup)
    for (const entry of entries) history.record(entry)
    return history
  }

  get show(): Show {
    return this.now.show
  }

  /** Of the last step that stands, without what its clock did. */
  get lastEvents(): ShowEvent[] {
    return this.done.at(-1)?.moments[0]?.events ?? []
  }

  private get now(): Moment {
    return this.done.at(-1)?.end ?? this.start
  }

  record(entry: Entry): void {
    switch (entry.type) {
      case 'step': {
        const end = this.now.next(entry.events)
        if (this.held && !(inPhase(this.show, 'spinning') && inPhase(end.show, 'spinning'))) this.held = null
        this.done.push({ id: ++this.step, label: entry.label, moments: [end], end })
        this.undone.length = 0
        break
      }
      case 'tick': {
        const last = this.done.at(-1)
        if (!last) throw new Error('A clock ticked before the first step.')
        last.end = last.end.next(entry.events)
        if (entry.events.length > 1) last.moments.push(last.end)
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
      case 'end-time':
        this.endTime = entry.time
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
    if (hasEvent(entry, 'tiles-turned')) this.room.noteTiles(this.now)
  }
}
