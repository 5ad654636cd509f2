import { FAREWELLS, type Reply, type Role } from '@shared/network'
import { MAX_GUESTS } from '@shared/room'
import type { WebSocket } from 'ws'
import type { FromGateway, Request, ToGateway, Visitor } from '../messages'
import { Connection } from './connection'

const BEAT_MS = 2000
/** For each role, so that a crowd of phones cannot keep the host out. A second scan leaves a phone with two pages. */
const MAX_SOCKETS: Record<Role, number> = { host: 200, board: 200, buzzer: 1.5 * MAX_GUESTS }

/** The open sockets, and the calls that wait for the app's reply. */
export class Connections {
  private readonly open = new Map<number, Connection>()
  private readonly openByRole: Record<Role, number> = { host: 0, board: 0, buzzer: 0 }
  private readonly waiting = new Map<number, (reply: Reply) => void>()
  private readonly roundTrips = new Map<number, number>()
  private readonly reports = setInterval(() => this.reportRoundTrips(), BEAT_MS)
  private count = 0

  constructor(private readonly post: (message: FromGateway) => void) {}

  connect(webSocket: WebSocket, visitor: Omit<Visitor, 'socket'>, isBarred: boolean): void {
    if (isBarred) return webSocket.close(FAREWELLS.removed, 'The host has removed this device.')
    const { role } = visitor
    if (this.openByRole[role] >= MAX_SOCKETS[role])
      return webSocket.close(1013, `There are already ${MAX_SOCKETS[role]} of these connected.`)

    const socket = ++this.count
    const call = (request: Request, answer: (reply: Reply) => void) => this.call(request, answer, socket)
    const connection = new Connection(webSocket, role, call, (ms) => this.roundTrips.set(socket, ms))
    this.open.set(socket, connection)
    this.openByRole[role]++
    // Each has its own time. Pings sent all at once would queue, and make every phone seem further away.
    const heartbeat = setInterval(() => connection.beat(), BEAT_MS).unref()
    webSocket.on('close', () => {
      clearInterval(heartbeat)
      this.openByRole[role]--
      this.open.delete(socket)
      this.post({ type: 'left', socket })
    })
    this.post({ type: 'joined', visitor: { ...visitor, socket } })
    connection.beat()
  }

  call(request: Request, answer: (reply: Reply) => void, socket: number | null = null): void {
    this.waiting.set(++this.count, answer)
    this.post({ type: 'call', call: this.count, socket, request })
  }

  carryOut(message: Exclude<ToGateway, { type: 'admit' }>): void {
    if (message.type === 'reply') {
      this.waiting.get(message.call)?.(message.reply)
      this.waiting.delete(message.call)
      return
    }
    if (message.type === 'show-each') {
      for (const [socket, end] of message.ends) this.open.get(socket)?.show(message.start + end)
      return
    }
    for (const socket of message.sockets) {
      if (message.type === 'show') this.open.get(socket)?.show(message.text)
      else if (message.type === 'show-changes') this.open.get(socket)?.showChanges(message.fields, message.cues)
      else this.open.get(socket)?.close(message.code)
    }
  }

  close(): void {
    clearInterval(this.reports)
  }

  private reportRoundTrips(): void {
    if (this.roundTrips.size > 0) this.post({ type: 'round-trips', times: [...this.roundTrips] })
    this.roundTrips.clear()
  }
}
