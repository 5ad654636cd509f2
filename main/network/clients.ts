import type { BoardView, Cue } from '@shared/board-view'
import type { ConsoleView } from '@shared/console-view'
import type { DeviceView, PhoneView, Role } from '@shared/network'
import type { SoundView } from '@shared/sound'
import { ViewChanges } from '../common/view-changes'
import { soundOf } from '../settings/look'
import type { AppLink } from './app-link'
import type { ToGateway, Visitor } from './messages'
import { phoneViewOf } from './phone-view'
import type { Phones } from './phones'

export interface Client extends Visitor {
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
export class Clients {
  readonly connected = new Map<number, Client>()

  constructor(
    private readonly app: AppLink,
    private readonly phones: Phones,
    private readonly tell: (message: ToGateway) => void,
  ) {}

  add(visitor: Visitor): void {
    const changes = visitor.wantsChanges ? new ViewChanges() : null
    const client = { ...visitor, roundTripMs: null, peeking: false, shown: '', changes }
    this.connected.set(visitor.socket, client)
    this.show(this.app.boardView(), [], [client])
  }

  where(isWanted: (client: Client) => boolean): Client[] {
    return [...this.connected.values()].filter(isWanted)
  }

  viewFor(role: Role, board: BoardView, client?: Client): BoardView | ConsoleView | PhoneView {
    if (role === 'board') return board
    if (role === 'host') return this.app.hostView(board, client?.peeking ?? false)
    return phoneViewOf(this.phones.standingOf(client?.deviceId ?? ''), board.look, this.phones, this.app)
  }

  /** Each distinct view is made once, and is not sent to a client that has it already. */
  show(board: BoardView, allCues: Cue[], clients: Iterable<Client> = this.connected.values()): void {
    for (const alike of this.grouped(clients)) {
      const [first] = alike
      if (!first) continue
      const view = this.viewFor(first.role, board, first)
      const cues = first.role === 'buzzer' ? [] : allCues
      if (first.changes) for (const client of alike) this.showChanges(client, view, cues)
      else this.showWhole(alike, view, cues)
    }
  }

  /** A device with two tabs open is listed once, and a seated phone even while it is away. */
  devices(): DeviceView[] {
    const away = this.phones.holders.map(
      ({ deviceId, kind }) => ({ deviceId, kind, role: 'buzzer', address: null, roundTripMs: null }) as const,
    )
    const latest = new Map([...away, ...this.connected.values()].map((device) => [device.deviceId, device]))
    // Those that ask for a seat are in the order that they asked, so that a later one never takes the first's place.
    const turnOf = this.phones.turnsToAsk()
    const inOrder = [...latest.values()].sort((a, b) => (turnOf.get(a.deviceId) ?? -1) - (turnOf.get(b.deviceId) ?? -1))
    return inOrder.map(({ deviceId: id, role, kind, address, roundTripMs }) => {
      const player = role === 'buzzer' ? this.phones.viewFor(id) : null
      return { id, role, kind, address, roundTripMs, player }
    })
  }

  private showWhole(alike: Client[], view: object, cues: Cue[]): void {
    const sound = alike[0]?.wantsSound ? publicSound(soundOf(this.app.settings.current)) : undefined
    const shown = JSON.stringify({ type: 'view', view, sound })
    const due = alike.filter((client) => client.shown !== shown || cues.length > 0)
    for (const client of due) client.shown = shown
    const text = `${shown.slice(0, -1)},"cues":${JSON.stringify(cues)}}`
    if (due.length > 0) this.tell({ type: 'show', sockets: due.map(({ socket }) => socket), text })
  }

  private showChanges({ socket, changes }: Client, view: object, cues: Cue[]): void {
    const fields = changes?.take(view) ?? []
    if (fields.length > 0 || cues.length > 0)
      this.tell({ type: 'show-changes', sockets: [socket], fields, cues: JSON.stringify(cues) })
  }

  private grouped(clients: Iterable<Client>): Iterable<Client[]> {
    const groups = new Map<string, Client[]>()
    for (const client of clients) {
      const standing = client.role === 'buzzer' ? this.phones.standingOf(client.deviceId) : null
      const who = standing?.state === 'choosing' ? JSON.stringify(standing.note) : standing && client.deviceId
      const key = [client.role, client.peeking, client.wantsSound, client.wantsChanges, who].join()
      const group = groups.get(key) ?? []
      groups.set(key, group)
      group.push(client)
    }
    return groups.values()
  }
}
