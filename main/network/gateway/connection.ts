import { MAX_COMMAND_BYTES, type Reply, type Role } from '@shared/network'
import type { WebSocket } from 'ws'
import type { Request } from '../messages'
import { RateLimit, type Rate } from './rate-limit'
import { HttpRefusal, tooFast, tooLarge } from './refusals'
import { parseObject, requestOf } from './requests'

/** A thumb manages about ten presses a second. */
const GUEST_LIMITS = { bytes: 1024, rate: { burst: 40, perSecond: 20 } }
const LIMITS: Record<Role, { bytes: number; rate: Rate }> = {
  host: { bytes: MAX_COMMAND_BYTES, rate: { burst: 300, perSecond: 100 } },
  board: GUEST_LIMITS,
  buzzer: GUEST_LIMITS,
}

/** With this much unsent, a client is sent only the latest view. */
const BEHIND_BYTES = 256 * 1024
/** A client that is rate-limited more often than this between two heartbeats is disconnected. */
const MAX_RATE_REFUSALS = 200
const MAX_MISSED_BEATS = 5

/** One socket: its limits, its heartbeat, and the views held back while it is slow. */
export class Connection {
  private readonly rateLimit: RateLimit
  private withheld: string | null = null
  /** The changed fields in the withheld message. */
  private readonly withheldFields = new Map<string, string>()
  private pingedAt = 0
  private missedBeats = 0
  private rateRefusals = 0

  constructor(
    private readonly socket: WebSocket,
    readonly role: Role,
    private readonly call: (request: Request, answer: (reply: Reply) => void) => void,
    timed: (roundTripMs: number) => void,
  ) {
    this.rateLimit = new RateLimit(LIMITS[role].rate)
    socket.on('message', (data: Buffer) => this.receive(data))
    socket.on('pong', () => {
      if (this.missedBeats > 0) timed(Math.round(performance.now() - this.pingedAt))
      this.missedBeats = 0
    })
  }

  show(text: string): void {
    this.withheld = text
    this.catchUp()
  }

  /** Changes that were withheld from a slow client are merged into the next message. */
  showChanges(fields: [field: string, json: string][], cues: string): void {
    for (const [field, json] of fields) this.withheldFields.set(field, json)
    const view = [...this.withheldFields].map(([field, json]) => `"${field}":${json}`).join()
    this.show(`{"type":"changes","view":{${view}},"cues":${cues}}`)
  }

  beat(): void {
    this.rateRefusals = 0
    if (this.missedBeats === MAX_MISSED_BEATS) return this.socket.terminate()
    if (this.missedBeats++ > 0) return
    this.pingedAt = performance.now()
    this.socket.ping()
  }

  close(code: number, reason?: string): void {
    this.socket.removeAllListeners('message').close(code, reason)
  }

  private catchUp(): void {
    if (this.withheld === null || this.socket.bufferedAmount > BEHIND_BYTES) return
    this.send(this.withheld)
    this.withheld = null
    this.withheldFields.clear()
  }

  private send(text: string): void {
    this.socket.send(text, (error) => error || this.catchUp())
  }

  private receive(data: Buffer): void {
    let id: number | undefined
    const answer = (reply: Reply): void => this.send(JSON.stringify({ type: 'reply', id, ...reply }))
    const isAllowed = this.rateLimit.take()
    if (!isAllowed && ++this.rateRefusals > MAX_RATE_REFUSALS) return this.close(1008, 'Too many messages.')
    try {
      if (data.length > LIMITS[this.role].bytes) throw tooLarge(LIMITS[this.role].bytes)
      const message = parseObject(data.toString())
      id = typeof message.id === 'number' ? message.id : undefined
      if (!isAllowed) throw tooFast()
      if (message.ping) answer({ refusal: null })
      else this.call(requestOf(this.role, message), answer)
    } catch (error) {
      if (!(error instanceof HttpRefusal)) return this.close(1011, 'That could not be read.')
      answer({ refusal: error.refusal })
    }
  }
}
