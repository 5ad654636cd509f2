import type { BoardView, Cue } from '@shared/board-view'
import type { ConsoleView } from '@shared/console-view'
import type { DeviceView, PhoneView, Role } from '@shared/network'
import type { SoundView } from '@shared/sound'
import { soundOf } from '../live/preferences'
import type { ToGateway, Visitor } from './messages'
import { phoneViewOf } from './phone-view'
import type { Phones } from './phones'
import type { StationLink } from './station-link'

export interface Guest extends Visitor {
  roundTripMs: number | null
  peeking: boolean
  /** It has put up the test card or the like, which must not outlast it. */
  holdsBoard: boolean
  /** The last view that it was sent. */
  shown: string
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
    const guest = { ...visitor, roundTripMs: null, peeking: false, holdsBoard: false, shown: '' }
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
      const { role, wantsSound } = first
      const sound = wantsSound ? publicSound(soundOf(this.station.settings.current)) : undefined
      const shown = JSON.stringify({ type: 'view', view: this.viewFor(role, board, first), sound })
      const cues = role === 'buzzer' ? [] : allCues
      const due = alike.filter((guest) => guest.shown !== shown || cues.length > 0)
      for (const guest of due) guest.shown = shown
      const text = `${shown.slice(0, -1)},"cues":${JSON.stringify(cues)}}`
      if (due.length > 0) this.tell({ type: 'show', sockets: due.map(({ socket }) => socket), text })
    }
  }

  /** A device with two tabs open is listed once, and a seated phone even while it is away. */
  devices(): DeviceView[] {
    const away = this.phones.holders.map(
      ({ deviceId, kind }) => ({ deviceId, kind, role: 'buzzer', address: null, roundTripMs: null }) as const,
    )
    const latest = new Map([...away, ...this.guests.values()].map((device) => [device.deviceId, device]))
    return [...latest.values()].map(({ deviceId: id, role, kind, address, roundTripMs }) => {
      const player = role === 'buzzer' ? this.phones.viewFor(id) : null
      return { id, role, kind, address, roundTripMs, player }
    })
  }

  private grouped(guests: Iterable<Guest>): Iterable<Guest[]> {
    const groups = new Map<string, Guest[]>()
    for (const guest of guests) {
      const standing = guest.role === 'buzzer' ? this.phones.standingOf(guest.deviceId) : null
      const who = standing?.state === 'choosing' ? standing.note : standing && guest.deviceId
      const key = [guest.role, guest.peeking, guest.wantsSound, who].join()
      const group = groups.get(key) ?? []
      groups.set(key, group)
      group.push(guest)
    }
    return groups.values()
  }
}
