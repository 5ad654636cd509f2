import type { GuestId } from '@shared/room'
import { copyFileSync, existsSync, readFileSync } from 'node:fs'
import { causeOf } from '../common/problem'
import type { Guest } from '../show/guest-record'
import type { DataFolder } from '../storage/data-folder'
import type { Journal } from '../storage/journal'
import { formatOfLines, printLines, trustedLines } from '../storage/journal-lines'
import { currentFormat, refuseNewer, type Upgrade } from '../storage/upgrades'
import { writeWhole } from '../storage/write-whole'

const GUEST_UPGRADES: Upgrade[] = []
const HEADER = { format: currentFormat(GUEST_UPGRADES) }
/** So that yesterday's guests are not in today's draw. */
const FORGET_AFTER_MS = 12 * 3600_000

export interface ListedGuest extends Guest {
  seenAt: number
  /** The host has set their name or team, so they cannot. */
  isCorrected?: boolean
  isDrawn?: boolean
}

type Line = { guest: ListedGuest } | { removed: GuestId } | { doorClosedAt: number | null }

const isRecent = (time: number): boolean => Date.now() - time < FORGET_AFTER_MS

/** This evening's guests, in the order that they came. They outlast a show, and a change is a line in `guests.jsonl`. */
export class GuestList {
  readonly all = new Map<GuestId, ListedGuest>()
  /** Rises with every change. */
  revision = 0
  private doorClosedAt: number | null = null
  private readonly path: string
  /** Undefined until the first guest, and null if the file must be left alone. */
  private journal: Journal | null | undefined

  constructor(private readonly folder: DataFolder) {
    this.path = folder.pathOf('guests.jsonl')
    try {
      if (existsSync(this.path)) this.load()
    } catch (error) {
      this.journal = null
      folder.warn(`Cannot use ${this.path}: ${causeOf(error)}. Guests who join are kept only with their show.`)
    }
  }

  get isDoorOpen(): boolean {
    return this.doorClosedAt === null || !isRecent(this.doorClosedAt)
  }

  setDoor(isOpen: boolean): void {
    this.write({ doorClosedAt: isOpen ? null : Date.now() })
  }

  put(guest: ListedGuest): void {
    this.write({ guest })
  }

  remove(id: GuestId): void {
    this.write({ removed: id })
  }

  /** For a show that is opened: those who have long gone leave the list, unless they are that show's own. */
  refresh(guestsOfShow: Iterable<Guest>, isConnected: (id: GuestId) => boolean): void {
    for (const { id, seenAt } of this.all.values()) if (!isRecent(seenAt) && !isConnected(id)) this.all.delete(id)
    for (const guest of guestsOfShow) if (!this.all.has(guest.id)) this.all.set(guest.id, { ...guest, seenAt: 0 })
    this.revision++
  }

  close(): void {
    this.journal?.close()
  }

  private record(line: Line): void {
    if ('guest' in line) this.all.set(line.guest.id, line.guest)
    else if ('removed' in line) this.all.delete(line.removed)
    else this.doorClosedAt = line.doorClosedAt
    this.revision++
  }

  private write(line: Line): void {
    this.record(line)
    if (this.journal === undefined) (this.journal = this.folder.openJournal(this.path)).append(HEADER)
    this.journal?.append(line)
  }

  /** Writes the file anew with only what still holds, so that it does not grow from party to party. */
  private load(): void {
    const saved = readFileSync(this.path, 'utf8')
    refuseNewer(formatOfLines(saved), GUEST_UPGRADES)
    const { lines, damaged } = trustedLines(saved)
    if (damaged) {
      copyFileSync(this.path, `${this.path}.damaged-${Date.now()}`)
      this.folder.warn(`${this.path} is damaged, and a copy is kept. A guest who is missing can scan the code again.`)
    }
    for (const line of lines.slice(1)) this.record(JSON.parse(line) as Line)
    this.refresh([], () => false)
    const guests = [...this.all.values()].map((guest) => ({ guest }))
    const text = printLines([HEADER, { doorClosedAt: this.doorClosedAt }, ...guests])
    writeWhole(this.path, text, {})
    this.journal = this.folder.openJournal(this.path, trustedLines(text))
  }
}
