import type { Cue } from '@shared/board-view'
import { commandsOf, type ShowCommand } from '@shared/commands'
import type { Options } from '@shared/console-commands'
import type { Translator } from '@shared/messages'
import { isSameName } from '@shared/names'
import type { GuestId, GuestView } from '@shared/room'
import { roomCommandSchema, type RoomCommand } from '@shared/room-commands'
import type { SeatId } from '@shared/vocabulary'
import { Problem } from '../common/problem'
import type { RunInput } from '../common/run-input'
import { puzzleKey } from '../engine/core/guesses'
import { findSeat } from '../engine/core/seats'
import { isPuzzleOnBoard } from '../engine/core/state'
import type { Guesser } from '../engine/core/step'
import { rosterOf } from '../engine/teams/teams'
import type { LiveShow } from '../show/live-show'
import type { GuestList, ListedGuest } from './guest-list'
import { GuestRequests } from './guest-requests'
import { NameDraw } from './name-draw'
import { Roster, type Seating } from './roster'
import { Suspense } from './suspense'

export const isRoomCommand = commandsOf(roomCommandSchema)

const SEEN_AGAIN_MS = 3600_000

export interface RoomDeps {
  list: GuestList
  options(): Options
  live(): LiveShow | null
  translator(): Translator
  /** The short address at which phones join. Null while the server is off. */
  address(): string | null
  seating(): Map<GuestId, Seating>
  /** Gives a guest's phone to the contestant or member of that name. */
  seatPhone(id: GuestId, name: string, seatId?: SeatId): void
  run: RunInput
  changed(cues?: Cue[]): void
}

/** Everyone who plays along on a phone, and what the host can do with them. */
export class Room {
  readonly roster: Roster
  readonly requests: GuestRequests
  readonly suspense = new Suspense()
  /** The one that is on the board. */
  draw: NameDraw | null = null
  /** Those who have left since the puzzle went up. They still count in their seat's mean. */
  private leavers = { puzzle: '', ids: new Set<GuestId>() }

  constructor(readonly deps: RoomDeps) {
    this.roster = new Roster(deps)
    this.requests = new GuestRequests({ ...deps, roster: this.roster, suspense: this.suspense, isOn: () => this.isOn })
  }

  get isOn(): boolean {
    return this.deps.options().playAlong
  }

  requireOn(): void {
    if (!this.isOn) throw new Problem('Turn on play-along first.')
  }

  has(id: GuestId): boolean {
    return this.isOn && this.deps.list.all.has(id)
  }

  /** Nobody wins twice, and nobody who is on stage already. */
  get candidates(): GuestView[] {
    return this.roster.ranked.filter(({ isDrawn, isSeated }) => !isDrawn && !isSeated)
  }

  follow(): void {
    if (this.isOn) this.roster.follow()
  }

  arrive(id: GuestId): void {
    const guest = this.deps.list.all.get(id)
    this.roster.countPage(id, 1)
    if (guest && Date.now() - guest.seenAt > SEEN_AGAIN_MS) this.deps.list.put({ ...guest, seenAt: Date.now() })
  }

  leave(id: GuestId): void {
    const show = this.deps.live()?.show
    this.roster.countPage(id, -1)
    if (!show || !isPuzzleOnBoard(show)) return
    if (this.leavers.puzzle !== puzzleKey(show)) this.leavers = { puzzle: puzzleKey(show), ids: new Set() }
    this.leavers.ids.add(id)
  }

  guessers(): Guesser[] | null {
    const live = this.deps.live()
    if (!live || !this.isOn) return null
    const { roster, leavers } = this
    const guesses = live.history.room.guessesIn(live.show)
    const hasLeft = (id: GuestId): boolean => leavers.puzzle === puzzleKey(live.show) && leavers.ids.has(id)
    return [...this.deps.list.all.values()]
      .filter(({ id }) => guesses?.has(id) || roster.isConnected(id) || hasLeft(id))
      .map((guest) => ({ id: guest.id, seatId: roster.seatOf(guest), guess: guesses?.get(guest.id) }))
  }

  // prettier-ignore
  carryOut(command: RoomCommand): void {
    const { list } = this.deps
    this.requireOn()
    this.follow()
    switch (command.type) {
      case 'set-door': return list.setDoor(command.open)
      case 'correct-guest': return this.correct(command)
      case 'remove-guest': return list.remove(this.guestOf(command.guestId).id)
      case 'draw-guest': return this.startDraw()
      case 'return-to-draw': return this.returnToDraw(command.guestId)
      case 'bring-up': return this.bringUp(command)
    }
  }

  /** A draw that is taken down before its wheel stops has no winner. */
  endDraw(): void {
    this.draw?.cancel()
    this.draw = null
  }

  close(): void {
    this.endDraw()
    this.deps.list.close()
  }

  private guestOf(id: GuestId): ListedGuest {
    const guest = this.deps.list.all.get(id)
    if (!guest) throw new Problem('That guest has already gone.')
    return guest
  }

  private correct({ guestId, name, seatId }: RoomCommand & { type: 'correct-guest' }): void {
    const guest = this.guestOf(guestId)
    const show = this.deps.live()?.show
    const seat = show && findSeat(show, seatId)
    if (name !== undefined && this.requests.isNameTaken(name, guestId))
      throw new Problem('Another guest has that name.')
    if (typeof seatId === 'number' && !seat) throw new Problem('There is no such team in this show.')
    const team = seatId === undefined ? guest.team : (seat?.name ?? null)
    this.deps.list.put({ ...guest, name: name ?? guest.name, team, isCorrected: true })
  }

  private startDraw(): void {
    const [first, ...others] = this.candidates
    if (this.draw?.hasLanded === false) throw new Problem('Wait for the wheel.')
    if (!first)
      throw new Problem(this.roster.ranked.length > 0 ? 'Everyone has been drawn or seated.' : 'Nobody has joined yet.')
    const { list, run, changed } = this.deps
    const draw = new NameDraw([first, ...others], () =>
      run(() => {
        const winner = list.all.get(draw.winner.id)
        if (winner) list.put({ ...winner, isDrawn: true })
        changed([{ kind: 'drawn' }])
      }),
    )
    this.draw = draw
  }

  private returnToDraw(id?: GuestId): void {
    const { list } = this.deps
    for (const guest of id === undefined ? list.all.values() : [this.guestOf(id)])
      if (guest.isDrawn) list.put({ ...guest, isDrawn: false })
  }

  private bringUp({ guestIds, seatIds = [] }: RoomCommand & { type: 'bring-up' }): void {
    const { live, seatPhone } = this.deps
    const guests = [...new Set(guestIds)].map((id) => this.guestOf(id))
    const seated = guests.find(({ id }) => this.roster.seating.has(id))
    if (seated) throw new Problem(`${seated.name} is playing already.`)

    const [guest] = guests
    const teams = live()?.show.teams
    if (guest && teams) {
      const seatId = seatIds[0] ?? this.roster.seatOf(guest)
      if (guests.length > 1) throw new Problem('In a team show, bring up one guest at a time.')
      if (seatId === null) throw new Problem(`Choose a team for ${guest.name}.`)
      const isMember = rosterOf(teams)[seatId]?.some((name) => isSameName(name, guest.name))
      if (!isMember) this.takeStep({ type: 'add-member', seatId, name: guest.name })
      return seatPhone(guest.id, guest.name, seatId)
    }
    this.takeStep({ type: 'swap-seats', seatIds, names: guests.map(({ name }) => name) })
    for (const { id, name } of guests) seatPhone(id, name)
  }

  private takeStep(command: ShowCommand): void {
    const live = this.deps.live()
    const problem = live ? live.command(command, live.history.step)?.message : 'No show is open.'
    if (problem) throw new Problem(problem)
  }
}
