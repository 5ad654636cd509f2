import type { BoardView, Cue } from '@shared/board-view'
import type { ConsoleView } from '@shared/console-view'
import type { DeviceView, PhoneView, Role } from '@shared/network'
import type { SoundView } from '@shared/sound'
import { soundOf } from '../live/preferences'
import { ViewChanges } from '../live/view-changes'
import type { ToGateway, Visitor } from './messages'
import { phoneViewOf } from './phone-view'
import type { Phones } from './phones'
import type { StationLink } from './station-link'

export interface Guest extends Visitor {
  roundTripMs: number | null
  peeking: boolean
  /** The last view that it was sent. */
  shown: string
  /** Takes the place of `shown` for the console's own page, which is sent only what has changed. */
  changes: ViewChanges<object> | null
}

/** Levels and files, without the names that the host's own machine gives them. */
function publicSound({ files, ...mixer }: SoundView): SoundView {
  const unnamed = Object.entries(files).map(([sound, { url }]) => [sound, { name: sound, url }])
  return { ...mixer, device: null, files: Object.fromEntries(unnamed) as SoundView['files'] }
}

/** Everyone who is connected, and the one place that chooses what each role is shown. */
export class Audience {
  readonly guests = new Map<number, Guest>()

  constructor(
    private readonly station: StationLink,
    private readonly phones: Phones,
    private readonly tell: (message: ToGateway) => void,
  ) {}

  add(visitor: Visitor): void {
    const changes = visitor.wantsChanges ? new ViewChanges() : null
    const guest = { ...visitor, roundTripMs: null, peeking: false, shown: '', changes }
    this.guests.set(visitor.socket, guest)
    this.show(this.station.boardView(), [], [guest])
  }

  where(isWanted: (guest: Guest) => boolean): Guest[] {
    return [...this.guests.values()].filter(isWanted)
  }

  viewFor(role: Role, board: BoardView, guest?: Guest): BoardView | ConsoleView | PhoneView {
    if (role === 'board') return board
    if (role === 'host') return this.station.hostView(board, guest?.peeking ?? false)
    return phoneViewOf(this.phones.standingOf(guest?.deviceId ?? ''), board.look, this.phones, this.station.buzzers)
  }

  /** A view is made once for all who get the same, and spared those who have it already. */
  show(board: BoardView, allCues: Cue[], guests: Iterable<Guest> = this.guests.values()): void {
    for (const alike of this.grouped(guests)) {
      const [first] = alike
      if (!first) continue
      const view = this.viewFor(first.role, board, first)
      const cues = first.role === 'buzzer' ? [] : allCues
      if (first.changes) for (const guest of alike) this.showChanges(guest, view, cues)
      else this.showWhole(alike, view, cues)
    }
  }

  /** A device with two tabs open is listed once, and a seated phone even while it is away. */
  devices(): DeviceView[] {
    const away = this.phones.holders.map(
      ({ deviceId, kind }) => ({ deviceId, kind, role: 'buzzer', address: null, roundTripMs: null }) as const,
    )
    const latest = new Map([...away, ...this.guests.values()].map((device) => [device.deviceId, device]))
    // Those that ask for a seat are in the order that they asked, so that a later one never takes the first's place.
    const turnOf = this.phones.turnsToAsk()
    const inOrder = [...latest.values()].sort((a, b) => (turnOf.get(a.deviceId) ?? -1) - (turnOf.get(b.deviceId) ?? -1))
    return inOrder.map(({ deviceId: id, role, kind, address, roundTripMs }) => {
      const player = role === 'buzzer' ? this.phones.viewFor(id) : null
      return { id, role, kind, address, roundTripMs, player }
    })
  }

  private showWhole(alike: Guest[], view: object, cues: Cue[]): void {
    const sound = alike[0]?.wantsSound ? publicSound(soundOf(this.station.settings.current)) : undefined
    const shown = JSON.stringify({ type: 'view', view, sound })
    const due = alike.filter((guest) => guest.shown !== shown || cues.length > 0)
    for (const guest of due) guest.shown = shown
    const text = `${shown.slice(0, -1)},"cues":${JSON.stringify(cues)}}`
    if (due.length > 0) this.tell({ type: 'show', sockets: due.map(({ socket }) => socket), text })
  }

  private showChanges({ socket, changes }: Guest, view: object, cues: Cue[]): void {
    const fields = changes?.take(view) ?? []
    if (fields.length > 0 || cues.length > 0)
      this.tell({ type: 'show-changes', sockets: [socket], fields, cues: JSON.stringify(cues) })
  }

  private grouped(guests: Iterable<Guest>): Iterable<Guest[]> {
    const groups = new Map<string, Guest[]>()
    for (const guest of guests) {
      const standing = guest.role === 'buzzer' ? this.phones.standingOf(guest.deviceId) : null
      const who = standing?.state === 'choosing' ? standing.note : standing && guest.deviceId
      const key = [guest.role, guest.peeking, guest.wantsSound, guest.wantsChanges, who].join()
      const group = groups.get(key) ?? []
      groups.set(key, group)
      group.push(guest)
    }
    return groups.values()
  }
}
