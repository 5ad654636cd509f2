import type { Refusal } from '@shared/commands'
import type { Reply } from '@shared/network'
import type { PhoneCommand } from '@shared/network-commands'
import type { Sender } from '../live/sender'
import type { Audience, Guest } from './audience'
import { spelledOut, type HostCommand } from './host-commands'
import type { Request } from './messages'
import { placeOf } from './phone-view'
import type { Phones } from './phones'
import type { StationLink } from './station-link'

/** These would open a dialog on a laptop that nobody is standing at. */
const AT_THE_DESK = ['pick-import', 'choose-media', 'help-menu']

const NOT_AT_THE_DESK: Refusal = { refused: 'desktop-only', message: 'That can be done only in the app’s own window.' }
const NOT_SEATED: Refusal = { refused: 'not-seated', message: 'This phone has no seat yet.' }

interface RemoteParts {
  station: StationLink
  audience: Audience
  phones: Phones
  /** For a change that the host need not see this instant. */
  changedSoon(): void
}

/** Carries a request from the network to the station. What concerns only its sender stops here. */
export class RemoteDesk {
  /** Whose command is being carried out just now. */
  caller: Guest | undefined

  constructor(private readonly parts: RemoteParts) {}

  answer(request: Request, guest?: Guest): Reply {
    const { station, audience } = this.parts
    if ('state' in request) return { refusal: null, answer: audience.viewFor(request.state, station.boardView()) }
    if ('query' in request) return { refusal: null, answer: station.ask(request.query) }
    if ('phone' in request) return { refusal: guest ? this.forPhone(request.phone, guest) : NOT_SEATED }
    this.caller = guest
    try {
      return this.forHost(request.host, guest)
    } finally {
      this.caller = undefined
    }
  }

  private forHost(asked: HostCommand, guest?: Guest): Reply {
    const { station, audience } = this.parts
    const command = spelledOut(asked, () => station.hostView(station.boardView(), false))
    if ('refused' in command) return { refusal: command }
    if (AT_THE_DESK.includes(command.type)) return { refusal: NOT_AT_THE_DESK }

    const reply: Reply = { refusal: null }
    const sender: Sender = { page: guest?.socket ?? 'console', hand: (handout) => (reply.handout = handout) }
    // A peek on a tablet must not show the answer on a laptop that the room can see.
    if (guest && command.type === 'peek') {
      guest.peeking = command.on
      audience.show(station.boardView(), [], [guest])
    } else if (command.type !== 'peek' && command.type !== 'typing') reply.refusal = station.dispatch(command, sender)
    return reply
  }

  private forPhone(command: PhoneCommand, guest: Guest): Refusal | null {
    const { station, audience, phones } = this.parts
    const { deviceId, kind } = guest
    if (command.type === 'press') {
      const standing = phones.standingOf(deviceId)
      if (standing.state !== 'seated') return NOT_SEATED
      const place = placeOf(standing, station.buzzers)
      if (place !== null) station.buzzers.press(place)
      return null
    }
    if (command.type === 'leave-seat') phones.unseat(deviceId)
    else phones.ask(deviceId, { kind, name: command.name, playerId: command.playerId })
    audience.show(station.boardView(), [], [guest])
    this.parts.changedSoon()
    return null
  }
}
