import { isSameName, nameKey } from '@shared/names'
import type { GuestId, GuestView } from '@shared/room'
import type { SeatId } from '@shared/vocabulary'
import { inPhase, type Show } from '../engine/core/state'
import { rankGuests } from '../engine/views/guest-ranking'
import type { Guest } from '../show/guest-record'
import type { LiveShow } from '../show/live-show'
import type { GuestList } from './guest-list'

/** Where a phone that the host has seated plays. */
export interface Seating {
  seatId: SeatId
  buzzesInstead: boolean
}

interface RosterDeps {
  list: GuestList
  live(): LiveShow | null
  seating(): Map<GuestId, Seating>
}

const NO_SCORES = {}

/** The guests as they stand in the live show. It is worked out again only when something that it rests on changes. */
export class Roster {
  /** Best first. */
  ranked: GuestView[] = []
  byId = new Map<GuestId, GuestView>()
  seating = new Map<GuestId, Seating>()
  /** How many pages each phone has open, guest or not. */
  private readonly pages = new Map<GuestId, number>()
  private followed: { live: LiveShow | null; names: string[]; wasOver: boolean } | null = null
  private basis: { key: string; scores: Show['guestScores'] } | null = null

  constructor(private readonly deps: RosterDeps) {}

  isConnected(id: GuestId): boolean {
    return this.pages.has(id)
  }

  countPage(id: GuestId, by: 1 | -1): void {
    const count = (this.pages.get(id) ?? 0) + by
    if (count > 0) this.pages.set(id, count)
    else this.pages.delete(id)
    if (this.deps.list.all.has(id)) this.basis = null
  }

  /** The seat of their phone, or else the one that they picked. */
  seatOf({ id, team }: Guest): SeatId | null {
    const picked = () => this.deps.live()?.show.seats.find(({ name }) => team !== null && isSameName(name, team))
    return this.seating.get(id)?.seatId ?? picked()?.id ?? null
  }

  /** It may write to the list of guests and to the show's journal. */
  follow(): void {
    const { list } = this.deps
    const live = this.deps.live()
    this.followNames(live)
    this.seating = this.deps.seating()
    const seats = live?.show.seats.map(({ id, name, place }) => ({ id, name, place })) ?? []
    const key = JSON.stringify([list.revision, seats, [...this.seating]])
    const scores = live?.show.guestScores ?? NO_SCORES
    if (this.basis?.key === key && this.basis.scores === scores) return
    this.basis = { key, scores }

    const seatsByName = new Map(seats.map((seat) => [nameKey(seat.name), seat]))
    const guests = [...list.all.values()].map(({ id, name, team, isDrawn = false }) => {
      const seating = this.seating.get(id)
      const seat = seating ? seats.find(({ id }) => id === seating.seatId) : seatsByName.get(nameKey(team ?? ''))
      return {
        id,
        name,
        team: seat && seat.name !== name ? seat.name : null,
        colour: seat?.place ?? null,
        seatId: seat?.id ?? null,
        isConnected: this.isConnected(id),
        isSeated: seating !== undefined,
        isDrawn,
      }
    })
    this.ranked = rankGuests(guests, scores)
    this.byId = new Map(this.ranked.map((guest) => [guest.id, guest]))
    if (live && !this.followed?.wasOver) this.copyTo(live)
  }

  /** A guest holds their team by its name, so they must follow when it changes. */
  private followNames(live: LiveShow | null): void {
    const { list } = this.deps
    const names = live?.show.names ?? []
    if (this.followed?.live !== live) {
      this.followed = { live, names, wasOver: live !== null && inPhase(live.show, 'finale') }
      return list.refresh(live?.history.room.guests.values() ?? [], (id) => this.isConnected(id))
    }
    const before = this.followed.names
    if (before === names) return
    this.followed.names = names
    for (const guest of list.all.values()) {
      const team = names[before.findLastIndex((name) => name === guest.team)]
      if (team !== undefined && team !== guest.team) list.put({ ...guest, team })
    }
  }

  /** For its results. A show that was over when it was opened is a record, and gets no new guests. */
  private copyTo(live: LiveShow): void {
    const known = live.history.room.guests
    const changed = this.ranked
      .filter(({ id, name, team }) => known.get(id)?.name !== name || known.get(id)?.team !== team)
      .map(({ id, name, team }) => ({ id, name, team }))
    const removed = [...known.keys()].filter((id) => !this.byId.has(id))
    if (changed.length + removed.length > 0) live.noteGuests({ type: 'guests', changed, removed })
  }
}
