import type { BoardView } from '@shared/board-view'
import type { PhoneView } from '@shared/network'
import { commonPhoneView, phoneGuestsOf } from '../room/guest-views'
import type { Room } from '../room/room'
import type { ToGateway } from './messages'

/** Long enough for the board to have drawn a change before hundreds of phones are told of it. */
const DELAY_MS = 60

interface Member {
  deviceId: string
  /** What it was last sent: the part that all get, and its own. */
  common: string
  own: string
  timesCutShort: number
}

/** The phones of guests with no seat. There can be hundreds, so they are told a little later and all at once. */
export class Audience {
  private readonly members = new Map<number, Member>()
  private board: BoardView | null = null
  private common: string | null = null
  private timer: ReturnType<typeof setTimeout> | undefined

  constructor(
    private readonly room: Room,
    private readonly tell: (message: ToGateway) => void,
    /** Such as that the host has declined their request for a seat. */
    private readonly noteFor: (deviceId: string) => string | null,
  ) {}

  add(socket: number, deviceId: string): void {
    this.members.set(socket, { deviceId, common: '', own: '', timesCutShort: 0 })
  }

  remove(socket: number): void {
    this.members.delete(socket)
  }

  /** `beforeSending` may add and remove members. */
  showSoon(board: BoardView, beforeSending: () => void): void {
    this.board = board
    this.common = null
    this.timer ??= setTimeout(() => {
      this.timer = undefined
      this.room.deps.run(() => {
        beforeSending()
        if (this.members.size > 0) this.show(this.members.keys(), () => board)
      })
    }, DELAY_MS).unref()
  }

  /** The part that all get is turned into text once, and crosses to the gateway once. */
  show(sockets: Iterable<number>, firstBoard: () => BoardView): void {
    const board = (this.board ??= firstBoard())
    const common = (this.common ??= this.commonText(board))
    const { hold, timesCutShort } = this.room.suspense
    const guestOf = phoneGuestsOf(this.room, board)
    const ends: [socket: number, text: string][] = []
    for (const socket of sockets) {
      const member = this.members.get(socket)
      if (!member) continue
      const you: PhoneView['you'] = { state: 'choosing', note: this.noteFor(member.deviceId) }
      const own = JSON.stringify({ you, guest: guestOf(member.deviceId) })
      if (member.own === own && member.common === common && member.timesCutShort === timesCutShort) continue
      Object.assign(member, { common, own, timesCutShort })
      ends.push([socket, `${own.slice(1)}}`])
    }
    const start = `${JSON.stringify({ type: 'view', cues: [], hold }).slice(0, -1)},${common}`
    if (ends.length > 0) this.tell({ type: 'show-each', start, ends })
  }

  private commonText(board: BoardView): string {
    const view: Omit<PhoneView, 'you'> = { ...commonPhoneView(this.room, board), players: [] }
    return `"view":${JSON.stringify(view).slice(0, -1)},`
  }
}
