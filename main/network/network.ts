import type { BoardView, Cue, Scene } from '@shared/board-view'
import { commandsOf } from '@shared/commands'
import { FAREWELLS, PAGES, ROLES, type Handout, type NetworkView, type Reply, type Role } from '@shared/network'
import { networkCommandSchema, type NetworkCommand } from '@shared/network-commands'
import { causeOf, Problem } from '../problem'
import { newTokens, type NetworkStore } from '../storage/network-store'
import { localAddresses, LOOPBACK } from './addresses'
import { Audience, type Guest } from './audience'
import { Listener, type Listening } from './listener'
import type { Admission, FromGateway, GatewayOpener } from './messages'
import { Phones } from './phones'
import { RemoteDesk } from './remote-desk'
import type { StationLink } from './station-link'

export const isNetworkCommand = commandsOf(networkCommandSchema)

/** However fast devices come and go, the desk is redrawn for it no oftener than this. */
const CALM_MS = 100
/** Time for the only board to reload before the show waits for it. */
const BOARD_GRACE_MS = 3000
const ADDRESS_CHECK_MS = 5000

export interface NetworkParts {
  station: StationLink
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
  private readonly audience: Audience
  private readonly desk: RemoteDesk
  private addresses: string[] = []
  private admitted = ''
  private readonly timers: Partial<Record<'calm' | 'board' | 'addresses', NodeJS.Timeout>> = {}

  constructor(private readonly parts: NetworkParts) {
    const { station, store, mediaFolder } = parts
    this.listener = new Listener(store.current.port, {
      open: parts.openGateway,
      plan: () => ({ ...this.admission(), mediaFolder }),
      hear: (message) => this.hear(message),
      emptied: () => this.audience.guests.forEach((guest) => this.seeOut(guest)),
      changed: () => station.changed(),
    })
    this.phones = new Phones({ store, live: station.live })
    this.audience = new Audience(station, this.phones, (message) => this.listener.tell(message))
    const { phones, audience } = this
    this.desk = new RemoteDesk({ station, audience, phones, changedSoon: () => this.changedSoon() })
  }

  get hasBoardPage(): boolean {
    return this.audience.where(({ role }) => role === 'board').length > 0
  }

  /** As the host last left it, except for what a flag asks. That holds for this run only. */
  async start(asked: Partial<Listening> = {}): Promise<void> {
    const { store } = this.parts
    const { reach = store.current.reach, port = store.current.port } = asked
    if (reach === 'off') return
    store.change({})
    await this.switchTo({ reach, port })
  }

  close(): Promise<void> {
    return this.switchTo({ ...this.listener.wanted, reach: 'off' })
  }

  carryOut(command: NetworkCommand, hand?: (handout: Handout) => void): void {
    if (command.type === 'set-network') this.set(command)
    else if (command.type === 'renew-links') this.renew(command.role ? [command.role] : ROLES, hand)
    else if (command.type === 'remove-device') this.remove(command.deviceId)
    else if (command.type === 'readmit-devices') this.parts.store.change({ barred: [] })
    else if (command.accept) this.phones.accept(command.deviceId)
    else this.phones.decline(command.deviceId)
    this.parts.station.changed()
  }

  publish(board: BoardView, cues: Cue[]): void {
    if (!this.listener.isListening) return
    this.admit()
    this.audience.show(board, cues)
  }

  view(): NetworkView {
    const { wanted, problem, isListening } = this.listener
    const { standalone, store } = this.parts
    const view = { ...wanted, standalone, problem, addresses: this.addresses, removed: store.current.barred.length }
    if (!isListening) return { ...view, links: null, apiToken: null, devices: [] }
    const links = { host: this.linkFor('host'), board: this.linkFor('board'), buzzer: this.linkFor('buzzer') }
    return { ...view, links, apiToken: store.current.tokens.host, devices: this.audience.devices() }
  }

  /** Null while there is nothing to join. */
  joinScene(): Scene | null {
    if (!this.listener.isListening) return null
    return { kind: 'join', link: this.linkFor('buzzer'), names: this.phones.holders.map(({ name }) => name) }
  }

  private linkFor(role: Role): string {
    const [address = LOOPBACK] = this.addresses
    return `http://${address}:${this.listener.wanted.port}/${PAGES[role]}?token=${this.parts.store.current.tokens[role]}`
  }

  private switchTo(wanted: Listening): Promise<void> {
    const switched = this.listener.switchTo(wanted)
    this.findAddresses()
    return switched
  }

  /** Over and over, since a laptop is often opened before it has joined the room's Wi-Fi. */
  private findAddresses(): void {
    clearTimeout(this.timers.addresses)
    const isOpen = this.listener.wanted.reach === 'lan'
    const chosenFirst = (address: string): number => (address === this.parts.store.current.address ? 0 : 1)
    const found = isOpen ? localAddresses().sort((a, b) => chosenFirst(a) - chosenFirst(b)) : []
    if (found.join() !== this.addresses.join()) this.changedSoon()
    this.addresses = found
    if (isOpen) this.timers.addresses = setTimeout(() => this.findAddresses(), ADDRESS_CHECK_MS).unref()
  }

  private set(command: NetworkCommand & { type: 'set-network' }): void {
    const { store, standalone } = this.parts
    const { wanted, problem } = this.listener
    const { reach = wanted.reach, port = wanted.port, address = store.current.address } = command
    if (standalone && (reach === 'off' || port !== wanted.port))
      throw new Problem('This server is all of Wheelhouse. Stop it with Ctrl+C, or start it with another --port.')
    store.change(standalone ? { address } : { reach, port, address })
    if (reach === wanted.reach && port === wanted.port && !problem) return this.findAddresses()
    this.settled = this.switchTo({ reach, port }).then(async () => {
      // The desk must not cut off its only way in.
      if (standalone && this.listener.problem) await this.switchTo(wanted)
      else if (port === 0) store.change({ port: this.listener.wanted.port })
    })
  }

  /** The page that asked stays connected, and is handed the new token. */
  private renew(roles: readonly Role[], hand?: (handout: Handout) => void): void {
    const { store } = this.parts
    const barred = store.current.barred.filter((id) => !roles.some((role) => id.startsWith(`${role}:`)))
    store.change({ tokens: { ...store.current.tokens, ...newTokens(roles) }, barred })
    this.drop((guest) => roles.includes(guest.role) && guest !== this.desk.caller, FAREWELLS.renewed)
    if (roles.includes('host')) hand?.({ token: store.current.tokens.host })
  }

  private remove(deviceId: string): void {
    const { store } = this.parts
    if (deviceId === this.desk.caller?.deviceId) throw new Problem('That is the device that you are holding.')
    if (!this.audience.devices().some(({ id }) => id === deviceId)) throw new Problem('That device has already gone.')
    store.change({ barred: [...store.current.barred, deviceId] })
    this.phones.unseat(deviceId)
    this.drop((guest) => guest.deviceId === deviceId, FAREWELLS.removed)
  }

  private drop(isDue: (guest: Guest) => boolean, code: number): void {
    const guests = this.audience.where(isDue)
    this.admit()
    this.listener.tell({ type: 'drop', sockets: guests.map(({ socket }) => socket), code })
    for (const guest of guests) this.seeOut(guest)
  }

  private admission(): Admission {
    const { tokens, barred } = this.parts.store.current
    return { tokens, barred, media: Object.values(this.parts.station.settings.current.media).map(({ file }) => file) }
  }

  private admit(): void {
    const admission = this.admission()
    const text = JSON.stringify(admission)
    if (text !== this.admitted) this.listener.tell({ type: 'admit', admission })
    this.admitted = text
  }

  private hear(message: FromGateway): void {
    const { guests } = this.audience
    if (message.type === 'call') {
      this.listener.tell({ type: 'reply', call: message.call, reply: this.answer(message) })
    } else if (message.type === 'joined') {
      this.phones.arrive(message.visitor.deviceId)
      this.audience.add(message.visitor)
      this.changedSoon()
    } else if (message.type === 'left') {
      const guest = guests.get(message.socket)
      if (guest) this.seeOut(guest)
    } else if (message.type === 'round-trips') {
      for (const [socket, ms] of message.times) Object.assign(guests.get(socket) ?? {}, { roundTripMs: ms })
      // A running clock brings a view each second anyway, and a spin needs the processor.
      if (!this.parts.station.live()?.clock?.running) this.changedSoon()
    }
  }

  private answer({ socket, request }: FromGateway & { type: 'call' }): Reply {
    const guest = socket === null ? undefined : this.audience.guests.get(socket)
    if (socket !== null && !guest) return { refusal: { refused: 'removed', message: 'This device was removed.' } }
    try {
      return this.desk.answer(request, guest)
    } catch (error) {
      console.error(error)
      return { refusal: { refused: 'fault', message: `That did not work: ${causeOf(error)}` } }
    }
  }

  private seeOut(guest: Guest): void {
    const { station, standalone } = this.parts
    this.audience.guests.delete(guest.socket)
    if (guest.role === 'host') station.release(guest.socket)
    // With no window and no page, nobody can be playing a game that a script began.
    if (standalone && guest.role === 'host' && this.audience.where(({ role }) => role === 'host').length === 0)
      station.release('console', ['game'])
    if (standalone && guest.role === 'board') {
      clearTimeout(this.timers.board)
      this.timers.board = setTimeout(() => this.hasBoardPage || station.pauseClocks(), BOARD_GRACE_MS).unref()
    }
    this.changedSoon()
  }

  private changedSoon(): void {
    this.timers.calm ??= setTimeout(() => {
      this.timers.calm = undefined
      this.parts.station.changed()
    }, CALM_MS).unref()
  }
}
