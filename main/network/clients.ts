import type { BoardView, Cue } from '@shared/board-view'
import type { ConsoleView } from '@shared/console-view'
import type { DeviceView, PhoneView, Role } from '@shared/network'
import type { SoundView } from '@shared/sound'
import { ViewChanges } from '../common/view-changes'
import { commonPhoneView, phoneGuestsOf } from '../room/guest-views'
import type { AppLink } from './app-link'
import { Audience } from './audience'
import type { ToGateway, Visitor } from './messages'
import { turnOf } from './phone-turn'
import { phoneViewOf, placeOf } from './phone-view'
import type { Phones } from './phones'
import { RoundTrips } from './round-trips'

export interface Client extends Visitor {
  roundTrips: RoundTrips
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
  /** Those who are not in the audience, and are told of a change at once. */
  private readonly prompt = new Set<Client>()
  private readonly audience: Audience

  constructor(
    private readonly app: AppLink,
    private readonly phones: Phones,
    private readonly tell: (message: ToGateway) => void,
  ) {
    this.audience = new Audience(app.room, tell, (deviceId) => {
      const standing = phones.standingOf(deviceId)
      return standing.state === 'choosing' && standing.note ? app.translator()(...standing.note) : null
    })
  }

  add(visitor: Visitor): void {
    const changes = visitor.wantsChanges ? new ViewChanges() : null
    const client = { ...visitor, roundTrips: new RoundTrips(), peeking: false, shown: '', changes }
    this.connected.set(visitor.socket, client)
    this.prompt.add(client)
    this.update(client)
  }

  remove(client: Client): void {
    this.connected.delete(client.socket)
    this.prompt.delete(client)
    this.audience.remove(client.socket)
  }

  where(isWanted: (client: Client) => boolean): Client[] {
    return [...this.connected.values()].filter(isWanted)
  }

  viewFor(role: Role, board: BoardView, client?: Client): BoardView | ConsoleView | PhoneView {
    const { app, phones } = this
    if (role === 'board') return board
    if (role === 'host') return app.hostView(board, client ?? { peeking: false, oneScreen: false })
    const deviceId = client?.deviceId ?? ''
    const standing = phones.standingOf(deviceId)
    return {
      ...phoneViewOf(standing, board.look, phones, app),
      turn: turnOf(standing, app),
      hint: standing.state === 'seated' && board.scene.kind === 'puzzle' ? board.scene.hint : undefined,
      ...(app.room.isOn && { ...commonPhoneView(app.room, board), guest: phoneGuestsOf(app.room, board)(deviceId) }),
    }
  }

  publish(board: BoardView, cues: Cue[]): void {
    this.app.room.suspense.follow(board, cues, this.app.live()?.show)
    for (const client of this.prompt) this.classify(client)
    this.show(board, cues, this.prompt)
    this.audience.showSoon(board, () => {
      const leavers = this.where((client) => !this.prompt.has(client) && this.classify(client))
      if (leavers.length > 0) this.show(this.app.boardView(), [], leavers)
    })
  }

  /** For a change that only this client's view shows. */
  update(client: Client): void {
    if (this.classify(client)) this.show(this.app.boardView(), [], [client])
    else this.audience.show([client.socket], () => this.app.boardView())
  }

  /** The longest that the press of a phone which could buzz just now is taken to be on its way. */
  largestAllowanceMs(): number {
    const { buzzers } = this.app
    const allowances = [...this.prompt].map(({ deviceId, roundTrips }) => {
      const standing = this.phones.standingOf(deviceId)
      const place = standing.state === 'seated' ? placeOf(standing, buzzers) : null
      return place !== null && buzzers.pressWould(place) === 'buzz' ? roundTrips.allowanceMs : 0
    })
    return Math.max(0, ...allowances)
  }

  /** A device with two tabs open is listed once, and a seated phone even while it is away. Guests have their own list. */
  devices(): DeviceView[] {
    const away = this.phones.holders.map(
      ({ deviceId, kind }) => ({ deviceId, kind, role: 'buzzer', address: null, roundTrips: null }) as const,
    )
    const latest = new Map([...away, ...this.prompt].map((device) => [device.deviceId, device]))
    // Those that ask for a seat are in the order that they asked, so that a later one never takes the first's place.
    const turnToAsk = this.phones.turnsToAsk()
    const inOrder = [...latest.values()].sort(
      (a, b) => (turnToAsk.get(a.deviceId) ?? -1) - (turnToAsk.get(b.deviceId) ?? -1),
    )
    return inOrder.map(({ deviceId: id, role, kind, address, roundTrips }) => {
      const player = role === 'buzzer' ? this.phones.viewFor(id) : null
      return { id, role, kind, address, roundTripMs: roundTrips?.latestMs ?? null, player }
    })
  }

  /** Moves a client into or out of the audience. Returns true if it is to be told of changes at once. */
  private classify(client: Client): boolean {
    const { socket, deviceId } = client
    const isPrompt = !this.app.room.has(deviceId) || this.phones.standingOf(deviceId).state !== 'choosing'
    if (isPrompt === this.prompt.has(client)) return isPrompt
    client.shown = ''
    if (isPrompt) {
      this.prompt.add(client)
      this.audience.remove(socket)
    } else {
      this.prompt.delete(client)
      this.audience.add(socket, deviceId)
    }
    return isPrompt
  }

  /** Each distinct view is made once, and is not sent to a client that has it already. */
  private show(board: BoardView, allCues: Cue[], clients: Iterable<Client>): void {
    for (const alike of this.grouped(clients)) {
      const [first] = alike
      if (!first) continue
      const view = this.viewFor(first.role, board, first)
      const cues = first.role === 'buzzer' ? [] : allCues
      if (first.changes) for (const client of alike) this.showChanges(client, view, cues)
      else this.showWhole(alike, view, cues)
    }
  }

  private showWhole(alike: Client[], view: object, cues: Cue[]): void {
    const sound = alike[0]?.wantsSound ? publicSound(this.app.soundView()) : undefined
    const suspense = alike[0]?.role === 'buzzer' ? this.app.room.suspense : null
    const message = JSON.stringify({ type: 'view', view, sound })
    const shown = suspense ? message + suspense.timesCutShort : message
    const due = alike.filter((client) => client.shown !== shown || cues.length > 0)
    for (const client of due) client.shown = shown
    const text = `${message.slice(0, -1)},${JSON.stringify({ cues, hold: suspense?.hold }).slice(1)}`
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
      const key = [client.role, client.peeking, client.oneScreen, client.wantsSound, client.wantsChanges, who].join()
      const group = groups.get(key) ?? []
      groups.set(key, group)
      group.push(client)
    }
    return groups.values()
  }
}
