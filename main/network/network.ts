import type { BoardView, Cue, Scene } from '@shared/board-view'
import { commandsOf } from '@shared/commands'
import { FAREWELLS, PAGES, ROLES, type Handout, type NetworkView, type Reply, type Role } from '@shared/network'
import { networkCommandSchema, type NetworkCommand } from '@shared/network-commands'
import type { GuestId } from '@shared/room'
import type { SeatId } from '@shared/vocabulary'
import { faultOf, Problem } from '../common/problem'
import type { Seating } from '../room/roster'
import { loadRudeWords } from '../room/rude-names'
import { localAddresses, LOOPBACK } from './addresses'
import type { AppLink } from './app-link'
import { Clients, type Client } from './clients'
import { seatGuest, seatingOf } from './guest-seats'
import { joinCodeOf } from './join-code'
import { Listener, type Listening } from './listener'
import type { AccessList, FromGateway, GatewayOpener } from './messages'
import { newTokens, type NetworkStore } from './network-store'
import { Phones } from './phones'
import { RemoteRequests } from './remote-requests'

export const isNetworkCommand = commandsOf(networkCommandSchema)

/** However fast devices come and go, the console is redrawn at most this often. A room of guests gets the longer time. */
const REDRAW_MS = { devices: 100, room: 300 }
/** Time for the only board to reload before the show is paused. */
const BOARD_GRACE_MS = 3000
const ADDRESS_CHECK_MS = 5000

interface NetworkDeps {
  app: AppLink
  store: NetworkStore
  mediaFolder: string
  openGateway: GatewayOpener
  standalone: boolean
}

/** The second screens: whether the server is on, its links, and who may stay. */
export class Network {
  /** Resolves when the host's last change of reach or port has taken effect, or failed. */
  settled = Promise.resolve()
  private readonly listener: Listener
  private readonly phones: Phones
  private readonly clients: Clients
  private readonly requests: RemoteRequests
  private addresses: string[] = []
  private sentAccess = ''
  private readonly timers: Partial<Record<'redraw' | 'board' | 'addresses', NodeJS.Timeout>> = {}

  constructor(private readonly deps: NetworkDeps) {
    const { app, store, mediaFolder } = deps
    this.listener = new Listener(store.current.port, {
      prepare: loadRudeWords,
      open: deps.openGateway,
      options: () => ({ ...this.access(), mediaFolder }),
      hear: (message) => this.hear(message),
      allSocketsClosed: () => this.clients.connected.forEach((client) => this.removeClient(client)),
      changed: () => app.changed(),
    })
    this.phones = new Phones(store, app.live)
    this.clients = new Clients(app, this.phones, (message) => this.listener.tell(message))
    const { phones, clients } = this
    this.requests = new RemoteRequests({ app, clients, phones, changedSoon: () => this.changedSoon() })
  }

  get hasBoardPage(): boolean {
    return this.clients.where(({ role }) => role === 'board').length > 0
  }

  /** Starts with the saved settings. Flags override them for this run only. */
  async start(asked: Partial<Listening> = {}): Promise<void> {
    const { store } = this.deps
    const { reach = store.current.reach, port = store.current.port } = asked
    if (reach === 'off') return
    store.change({})
    await this.switchTo({ reach, port })
  }

  close(): Promise<void> {
    return this.switchTo({ ...this.listener.wanted, reach: 'off' })
  }

  carryOut(command: NetworkCommand, deliver?: (handout: Handout) => void): void {
    if (command.type === 'set-network') this.set(command)
    else if (command.type === 'renew-links') this.renew(command.role ? [command.role] : ROLES, deliver)
    else if (command.type === 'remove-device') this.remove(command.deviceId)
    else if (command.type === 'readmit-devices') this.deps.store.change({ barred: [] })
    else if (command.accept) this.phones.accept(command.deviceId)
    else this.phones.decline(command.deviceId)
    this.deps.app.changed()
  }

  /** It may write the phones' seats to disk. */
  followShow(): void {
    if (this.listener.isListening) this.phones.followShow()
  }

  publish(board: BoardView, cues: Cue[]): void {
    if (!this.listener.isListening) return
    this.admit()
    this.clients.publish(board, cues)
  }

  view(): NetworkView {
    const { wanted, problem, isListening } = this.listener
    const { standalone, store } = this.deps
    const view = { ...wanted, standalone, problem, addresses: this.addresses, removed: store.current.barred.length }
    if (!isListening) return { ...view, links: null, apiToken: null, devices: [] }
    const links = { host: this.linkFor('host'), board: this.linkFor('board'), buzzer: this.linkFor('buzzer') }
    return { ...view, links, apiToken: store.current.tokens.host, devices: this.clients.devices() }
  }

  /** Null while there is nothing to join. */
  joinScene(): Scene | null {
    if (!this.listener.isListening) return null
    return { kind: 'join', link: this.linkFor('buzzer'), names: this.phones.holders.map(({ name }) => name) }
  }

  /** What a guest types. Null while there is nothing to join. */
  shortAddress(): string | null {
    return this.listener.isListening ? `${this.origin}/${joinCodeOf(this.deps.store.current.tokens.buzzer)}` : null
  }

  largestAllowanceMs(): number {
    return this.clients.largestAllowanceMs()
  }

  seating(): Map<GuestId, Seating> {
    return seatingOf(this.phones)
  }

  seatPhone(deviceId: GuestId, name: string, seatId?: SeatId): void {
    const [client] = this.clients.where((each) => each.deviceId === deviceId)
    seatGuest(this.phones, deviceId, { kind: client?.kind ?? 'Phone', name, seatId })
    if (client) this.clients.update(client)
  }

  private get origin(): string {
    return `${this.addresses[0] ?? LOOPBACK}:${this.listener.wanted.port}`
  }

  private linkFor(role: Role): string {
    return `http://${this.origin}/${PAGES[role]}?token=${this.deps.store.current.tokens[role]}`
  }

  private switchTo(wanted: Listening): Promise<void> {
    const switched = this.listener.switchTo(wanted)
    this.findAddresses()
    return switched
  }

  /** Repeats, since a laptop is often opened before it has joined the room's Wi-Fi. */
  private findAddresses(): void {
    clearTimeout(this.timers.addresses)
    const isOpen = this.listener.wanted.reach === 'lan'
    const chosenFirst = (address: string): number => (address === this.deps.store.current.address ? 0 : 1)
    const found = isOpen ? localAddresses().sort((a, b) => chosenFirst(a) - chosenFirst(b)) : []
    if (found.join() !== this.addresses.join()) this.changedSoon()
    this.addresses = found
    if (isOpen) this.timers.addresses = setTimeout(() => this.findAddresses(), ADDRESS_CHECK_MS).unref()
  }

  private set(command: NetworkCommand & { type: 'set-network' }): void {
    const { store, standalone } = this.deps
    const { wanted, problem } = this.listener
    const { reach = wanted.reach, port = wanted.port, address = store.current.address } = command
    if (standalone && (reach === 'off' || port !== wanted.port))
      throw new Problem('This server is all of Wheelhouse. Stop it with Ctrl+C, or start it with another --port.')
    store.change(standalone ? { address } : { reach, port, address })
    if (reach === wanted.reach && port === wanted.port && !problem) return this.findAddresses()
    this.settled = this.switchTo({ reach, port }).then(async () => {
      // With no windows the server is the host's only way in, so it goes back to the last settings.
      if (standalone && this.listener.problem) await this.switchTo(wanted)
      else if (port === 0) store.change({ port: this.listener.wanted.port })
    })
  }

  /** The page that asked stays connected, and is handed the new token. */
  private renew(roles: readonly Role[], deliver?: (handout: Handout) => void): void {
    const { store } = this.deps
    const barred = store.current.barred.filter((id) => !roles.some((role) => id.startsWith(`${role}:`)))
    store.change({ tokens: { ...store.current.tokens, ...newTokens(roles) }, barred })
    this.drop((client) => roles.includes(client.role) && client !== this.requests.caller, FAREWELLS.renewed)
    if (roles.includes('host')) deliver?.({ token: store.current.tokens.host })
  }

  private remove(deviceId: string): void {
    const { store } = this.deps
    if (deviceId === this.requests.caller?.deviceId) throw new Problem('That is the device that you are holding.')
    if (!this.clients.devices().some(({ id }) => id === deviceId)) throw new Problem('That device has already gone.')
    store.change({ barred: [...store.current.barred, deviceId] })
    this.phones.unseat(deviceId)
    this.drop((client) => client.deviceId === deviceId, FAREWELLS.removed)
  }

  private drop(isDue: (client: Client) => boolean, code: number): void {
    const due = this.clients.where(isDue)
    this.admit()
    this.listener.tell({ type: 'drop', sockets: due.map(({ socket }) => socket), code })
    for (const client of due) this.removeClient(client)
  }

  private access(): AccessList {
    const { tokens, barred } = this.deps.store.current
    const { room, settings } = this.deps.app
    const media = Object.values(settings.current.media).map(({ file }) => file)
    return { tokens, barred, joinCode: room.isOn ? joinCodeOf(tokens.buzzer) : null, media }
  }

  private admit(): void {
    const access = this.access()
    const text = JSON.stringify(access)
    if (text !== this.sentAccess) this.listener.tell({ type: 'admit', access })
    this.sentAccess = text
  }

  private hear(message: FromGateway): void {
    const { connected } = this.clients
    if (message.type === 'call') {
      this.listener.tell({ type: 'reply', call: message.call, reply: this.answer(message) })
    } else if (message.type === 'joined') {
      this.phones.arrive(message.visitor.deviceId)
      this.deps.app.room.arrive(message.visitor.deviceId)
      this.clients.add(message.visitor)
      this.changedSoon()
    } else if (message.type === 'left') {
      const client = connected.get(message.socket)
      if (client) this.removeClient(client)
    } else if (message.type === 'round-trips') {
      for (const [socket, ms] of message.times) connected.get(socket)?.roundTrips.add(ms)
      // A running clock brings a view each second anyway, and a spin should not be slowed.
      if (!this.deps.app.live()?.clock?.running) this.changedSoon()
    }
  }

  private answer({ socket, request }: FromGateway & { type: 'call' }): Reply {
    const client = socket === null ? undefined : this.clients.connected.get(socket)
    if (socket !== null && !client) return { refusal: { refused: 'removed', message: 'This device was removed.' } }
    try {
      return this.requests.answer(request, client)
    } catch (error) {
      console.error(error)
      return { refusal: faultOf(error) }
    }
  }

  private removeClient(client: Client): void {
    const { app, standalone } = this.deps
    this.clients.remove(client)
    app.room.leave(client.deviceId)
    if (client.role === 'host') app.release(client.socket)
    // With no window and no page, nobody can be playing a game that a script began.
    if (standalone && client.role === 'host' && this.clients.where(({ role }) => role === 'host').length === 0)
      app.release('console', ['game'])
    if (standalone && client.role === 'board') {
      clearTimeout(this.timers.board)
      this.timers.board = setTimeout(() => this.hasBoardPage || app.pauseClocks(), BOARD_GRACE_MS).unref()
    }
    this.changedSoon()
  }

  private changedSoon(): void {
    this.timers.redraw ??= setTimeout(
      () => {
        this.timers.redraw = undefined
        this.deps.app.changed()
      },
      REDRAW_MS[this.deps.app.room.isOn ? 'room' : 'devices'],
    ).unref()
  }
}
