import type { Refusal } from '@shared/commands'
import type { Translator } from '@shared/messages'
import { isSameName, nameKey, oneLine } from '@shared/names'
import type { PhoneCommand } from '@shared/network-commands'
import { MAX_GUESSES, MAX_GUESTS, type GuestId } from '@shared/room'
import type { LiveShow } from '../show/live-show'
import type { GuestList } from './guest-list'
import type { Roster } from './roster'
import { isRude } from './rude-names'
import type { Suspense } from './suspense'

export type GuestCommand = PhoneCommand & { type: 'join-room' | 'guess' }

type Reason =
  | 'play-along-off'
  | 'door-closed'
  | 'room-full'
  | 'name-taken'
  | 'name-rude'
  | 'no-such-team'
  | 'already-joined'
  | 'not-joined'
  | 'guessing-closed'
  | 'buzz-instead'
  | 'nothing-typed'
  | 'too-many-guesses'

interface GuestRequestsDeps {
  list: GuestList
  roster: Roster
  suspense: Suspense
  isOn(): boolean
  live(): LiveShow | null
  translator(): Translator
}

/** What a guest's phone asks for. Whatever is accepted is on the disk before the phone hears so. */
export class GuestRequests {
  /** Each guest's name as `nameKey` gives it, which is too slow to work out for the whole room at every join. */
  private readonly nameKeys = new WeakMap<object, string>()

  constructor(private readonly deps: GuestRequestsDeps) {}

  /** A refusal is in the show's language. */
  answer(id: GuestId, command: GuestCommand): Refusal | null {
    const carryOut = () => (command.type === 'guess' ? this.guess(id, command) : this.join(id, command))
    const refused = this.deps.isOn() ? carryOut() : 'play-along-off'
    const count = refused === 'room-full' ? MAX_GUESTS : MAX_GUESSES
    return refused && { refused, message: this.deps.translator()(`refusal.${refused}`, { count }) }
  }

  isNameTaken(name: string, except: GuestId): boolean {
    const key = nameKey(name)
    for (const guest of this.deps.list.all.values()) {
      if (!this.nameKeys.has(guest)) this.nameKeys.set(guest, nameKey(guest.name))
      if (guest.id !== except && this.nameKeys.get(guest) === key) return true
    }
    return false
  }

  canChange(id: GuestId): boolean {
    return !this.deps.list.all.get(id)?.isCorrected && !this.deps.roster.byId.get(id)?.points
  }

  /** In Everyone plays there are no buzzers, so contestants guess too. */
  buzzesInstead(id: GuestId): boolean {
    return this.deps.roster.seating.get(id)?.buzzesInstead === true && this.deps.live()?.show.play?.kind !== 'everyone'
  }

  private join(id: GuestId, { name, team: wanted }: GuestCommand & { type: 'join-room' }): Reason | null {
    const { list, roster } = this.deps
    const known = list.all.get(id)
    const seats = this.deps.live()?.show.seats
    const seat = seats?.find((each) =>
      typeof wanted === 'string' ? isSameName(each.name, wanted) : each.id === wanted,
    )
    if (!known && !list.isDoorOpen && !roster.seating.has(id)) return 'door-closed'
    if (!known && list.all.size >= MAX_GUESTS) return 'room-full'
    if ((wanted || wanted === 0) && !seat) return 'no-such-team'

    const isRenamed = !known || !isSameName(known.name, name)
    const seatNow = known ? roster.seatOf(known) : null
    const isMoved = seat !== undefined && seatNow !== null && seatNow !== seat.id
    if (known && (isRenamed || isMoved) && !this.canChange(id)) return 'already-joined'
    if (isRenamed && isRude(name, this.deps.translator().language)) return 'name-rude'
    if (isRenamed && this.isNameTaken(name, id)) return 'name-taken'
    const team = seat?.name ?? known?.team ?? null
    if (name !== known?.name || team !== known.team) list.put({ ...known, id, name, team, seenAt: Date.now() })
    return null
  }

  private guess(guestId: GuestId, { text, puzzle }: GuestCommand & { type: 'guess' }): Reason | null {
    const live = this.deps.live()
    if (!this.deps.list.all.has(guestId)) return 'not-joined'
    if (!live || live.isHidden || !live.history.room.isOpen(live.show)) return 'guessing-closed'
    if (puzzle !== undefined && puzzle !== live.show.puzzlesLoaded) return 'guessing-closed'
    if (this.buzzesInstead(guestId)) return 'buzz-instead'
    if (!/[\p{L}\p{N}]/u.test(text)) return 'nothing-typed'
    if ((live.history.room.guessesIn(live.show)?.get(guestId)?.count ?? 0) >= MAX_GUESSES) return 'too-many-guesses'
    live.noteGuests({ type: 'guess', guestId, text: oneLine(text), worth: this.deps.suspense.worthIn(live.show) })
    return null
  }
}
