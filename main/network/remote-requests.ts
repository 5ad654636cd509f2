import type { Refusal } from '@shared/commands'
import type { Reply } from '@shared/network'
import type { PhoneCommand } from '@shared/network-commands'
import type { Sender } from '../common/sender'
import type { AppLink } from './app-link'
import type { Client, Clients } from './clients'
import { withDefaults, type HostCommand } from './host-commands'
import type { Request } from './messages'
import { placeOf } from './phone-view'
import type { Phones } from './phones'

/** These would open a dialog on a laptop that nobody is standing at. */
const DESKTOP_ONLY = ['pick-import', 'choose-media', 'help-menu']

const NOT_ON_DESKTOP: Refusal = { refused: 'desktop-only', message: 'That can be done only in the app’s own window.' }
const NOT_SEATED: Refusal = { refused: 'not-seated', message: 'This phone has no seat yet.' }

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
    const command = withDefaults(asked, () => app.hostView(app.boardView(), false))
    if ('refused' in command) return { refusal: command }
    if (DESKTOP_ONLY.includes(command.type)) return { refusal: NOT_ON_DESKTOP }

    const reply: Reply = { refusal: null }
    const sender: Sender = { page: client?.socket ?? 'console', deliver: (handout) => (reply.handout = handout) }
    // A peek on a tablet must not show the answer on a laptop that the room can see.
    if (client && command.type === 'peek') {
      client.peeking = command.on
      clients.show(app.boardView(), [], [client])
    } else if (command.type !== 'peek' && command.type !== 'typing') reply.refusal = app.dispatch(command, sender)
    return reply
  }

  private forPhone(command: PhoneCommand, client: Client): Refusal | null {
    const { app, clients, phones } = this.deps
    const { deviceId, kind } = client
    if (command.type === 'press') {
      const standing = phones.standingOf(deviceId)
      if (standing.state !== 'seated') return NOT_SEATED
      const place = placeOf(standing, app.buzzers)
      return place === null ? null : app.dispatch({ type: 'press-buzzer', place }, { page: client.socket })
    }
    if (command.type === 'leave-seat') phones.unseat(deviceId)
    else phones.ask(deviceId, { kind, name: command.name, playerId: command.playerId })
    clients.show(app.boardView(), [], [client])
    this.deps.changedSoon()
    return null
  }
}
