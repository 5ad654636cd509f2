import type { Refusal, ShowCommand } from '@shared/commands'
import type { Reply } from '@shared/network'
import type { PhoneCommand } from '@shared/network-commands'
import type { Sender } from '../common/sender'
import type { AppLink } from './app-link'
import type { Client, Clients } from './clients'
import { withDefaults, type HostCommand } from './host-commands'
import type { Request } from './messages'
import { turnOf } from './phone-turn'
import { placeOf } from './phone-view'
import type { Phones } from './phones'

/** These would open a dialog on a laptop that nobody is standing at. */
const DESKTOP_ONLY = ['pick-import', 'choose-media', 'choose-asset', 'help-menu']

const NOT_ON_DESKTOP: Refusal = { refused: 'desktop-only', message: 'That can be done only in the app’s own window.' }
const NOT_SEATED: Refusal = { refused: 'not-seated', message: 'This phone has no seat yet.' }
const NOT_YOUR_TURN: Refusal = { refused: 'not-your-turn', message: 'This phone cannot play that now.' }

interface RemoteRequestsDeps {
  app: AppLink
  clients: Clients
  phones: Phones
  /** For a change that the host need not see this instant. */
  changedSoon(): void
}

/** Carries a request from the network to the app. One that affects only its sender, such as a peek, is handled here. */
export class RemoteRequests {
  /** Whose command is being carried out just now. */
  caller: Client | undefined

  constructor(private readonly deps: RemoteRequestsDeps) {}

  answer(request: Request, client?: Client): Reply {
    const { app, clients } = this.deps
    if ('state' in request) return { refusal: null, answer: clients.viewFor(request.state, app.boardView()) }
    if ('query' in request) return { refusal: null, answer: app.ask(request.query) }
    if ('phone' in request) return { refusal: client ? this.forPhone(request.phone, client) : NOT_SEATED }
    this.caller = client
    try {
      return this.forHost(request.host, client)
    } finally {
      this.caller = undefined
    }
  }

  private forHost(asked: HostCommand, client?: Client): Reply {
    const { app, clients } = this.deps
    const command = withDefaults(asked, () => app.hostView(app.boardView(), { peeking: false, oneScreen: false }))
    if ('refused' in command) return { refusal: command }
    if (DESKTOP_ONLY.includes(command.type)) return { refusal: NOT_ON_DESKTOP }

    const reply: Reply = { refusal: null }
    const sender: Sender = { page: client?.socket ?? 'console', deliver: (handout) => (reply.handout = handout) }
    // A peek on a tablet must not show the answer on a laptop that the room can see.
    if (client && command.type === 'peek') {
      client.peeking = command.on
      clients.update(client)
    } else if (client && command.type === 'one-screen') {
      client.oneScreen = command.on
      clients.update(client)
    } else if (command.type !== 'peek' && command.type !== 'typing') reply.refusal = app.dispatch(command, sender)
    return reply
  }

  // prettier-ignore
  private forPhone(command: PhoneCommand, client: Client): Refusal | null {
    const { app, phones } = this.deps
    const { deviceId, kind } = client
    switch (command.type) {
      case 'press': return this.press(client)
      case 'flick': return this.play({ type: 'spin' }, client)
      case 'pick-letter': return this.play({ type: 'call-letter', letter: command.letter }, client)
      case 'leave-seat': return this.showOutcome(client, void phones.unseat(deviceId))
      case 'ask-for-seat': return this.showOutcome(client, void phones.ask(deviceId, { kind, name: command.name, playerId: command.playerId }))
      default: return this.showOutcome(client, app.room.requests.answer(deviceId, command))
    }
  }

  /** The phone sees it at once, and the host soon. */
  private showOutcome(client: Client, refusal?: Refusal | null): Refusal | null {
    if (refusal) return refusal
    this.deps.clients.update(client)
    this.deps.changedSoon()
    return null
  }

  private press({ deviceId, socket, roundTrips }: Client): Refusal | null {
    const { app, phones } = this.deps
    const standing = phones.standingOf(deviceId)
    if (standing.state !== 'seated') return NOT_SEATED
    const place = placeOf(standing, app.buzzers)
    if (place === null) return null
    return app.dispatch({ type: 'press-buzzer', place }, { page: socket, allowanceMs: roundTrips.allowanceMs })
  }

  private play(command: ShowCommand & { type: 'spin' | 'call-letter' }, { deviceId, socket }: Client): Refusal | null {
    const { app, phones } = this.deps
    const turn = turnOf(phones.standingOf(deviceId), app)
    const isAllowed =
      command.type === 'spin'
        ? turn?.canSpin
        : turn?.letters.some(({ letter, allowed }) => allowed && letter === command.letter.toUpperCase())
    if (!isAllowed) return NOT_YOUR_TURN
    return app.dispatch({ type: 'step', at: app.live()?.history.step ?? 0, command }, { page: socket })
  }
}
