import { FAREWELLS, type FromPage, type Reply, type ToPage } from '@shared/network'
import { shallowRef } from 'vue'

/** `renewed` needs a new link. A `removed` page keeps retrying, since the host may let it back in. */
export type LinkState = 'connecting' | 'open' | 'lost' | keyof typeof FAREWELLS

const FIRST_RETRIES_MS = [100, 300, 600, 1000]
const RETRY_MS = 2000
const CHECK_MS = 2000
const SILENCE_MS = 7000
/** Leaves time for a new socket to bring the present within two seconds of a wake. */
const WAKE_ANSWER_MS = 800

export const OFFLINE: Reply = {
  refusal: { refused: 'offline', message: 'There is no connection to Wheelhouse just now.' },
}

export const tokenOfPage = (): string => new URLSearchParams(location.search).get('token') ?? ''

/** `crypto.randomUUID` is missing from a page on plain HTTP. */
export function newDeviceKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(16).padStart(8, '0')).join('')
}

/** A socket to the server that reconnects by itself. Nothing is queued while it is down, since a late buzz is wrong. */
export class Link<Message> {
  readonly state = shallowRef<LinkState>('connecting')
  private socket: WebSocket | null = null
  private readonly awaited = new Map<number, (reply: Reply) => void>()
  private sent = 0
  private failures = 0
  private silentMs = 0
  private retry: number | undefined
  private wakeDeadline: number | undefined

  /** `settings` go to the server in the socket's address. `device` is the key that it knows this page by. */
  constructor(
    private readonly settings: { device: string; sound?: '1'; changes?: '1'; 'one-screen'?: string },
    private readonly hear: (message: Message) => void,
  ) {
    this.open()
    setInterval(() => this.checkConnection(), CHECK_MS)
    addEventListener('online', () => this.wake())
    addEventListener('pageshow', ({ persisted }) => persisted && this.wake())
    document.addEventListener('visibilitychange', () => document.hidden || this.wake())
  }

  /** Resolves after the view that the command caused has arrived. */
  send(command: unknown): Promise<Reply> {
    return this.call({ id: ++this.sent, command })
  }

  ask(query: unknown): Promise<Reply> {
    return this.call({ id: ++this.sent, query })
  }

  private call(message: FromPage & { id: number }): Promise<Reply> {
    if (this.socket?.readyState !== WebSocket.OPEN) return Promise.resolve(OFFLINE)
    this.socket.send(JSON.stringify(message))
    return new Promise((resolve) => this.awaited.set(message.id, resolve))
  }

  private open(): void {
    const query = new URLSearchParams({ token: tokenOfPage(), ...this.settings })
    const socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/api/socket?${query}`)
    this.socket = socket
    this.silentMs = 0
    socket.onmessage = ({ data }: MessageEvent<string>) => this.receive(JSON.parse(data) as ToPage<Message>)
    socket.onclose = ({ code }) => void this.lose(code)
  }

  private receive(message: ToPage<Message>): void {
    this.silentMs = this.failures = 0
    clearTimeout(this.wakeDeadline)
    if (message.type !== 'reply') {
      this.state.value = 'open'
      this.hear(message)
    } else if (message.id !== undefined) {
      this.awaited.get(message.id)?.(message)
      this.awaited.delete(message.id)
    }
  }

  private async lose(code?: number): Promise<void> {
    clearTimeout(this.wakeDeadline)
    if (this.socket) this.socket.onmessage = this.socket.onclose = null
    this.socket?.close()
    this.socket = null
    for (const resolve of this.awaited.values()) resolve(OFFLINE)
    this.awaited.clear()

    this.state.value = code === FAREWELLS.removed ? 'removed' : code === FAREWELLS.renewed ? 'renewed' : 'lost'
    if (this.state.value === 'removed') this.retryWithin(RETRY_MS)
    if (this.state.value !== 'lost') return
    this.retryWithin(FIRST_RETRIES_MS[this.failures++] ?? RETRY_MS)
    if (this.failures > 1 && (await this.isRefused()) && this.state.value === 'lost') this.state.value = 'renewed'
  }

  /** A browser does not say why a socket failed to open. */
  private async isRefused(): Promise<boolean> {
    const headers = { authorization: `Bearer ${tokenOfPage()}` }
    return (await fetch('/api/state', { method: 'HEAD', headers }).catch(() => null))?.status === 401
  }

  /** The waits differ a little, so that a room of phones does not come back in one instant. */
  private retryWithin(ms: number): void {
    this.retry = window.setTimeout(() => this.reopen(), ms * (1 - Math.random() / 4))
  }

  private reopen(): void {
    clearTimeout(this.retry)
    if (this.state.value !== 'renewed') this.open()
  }

  /** A socket that died while the device slept still looks open, so it must answer at once or be replaced. */
  private wake(): void {
    this.failures = 0
    if (!this.socket) return this.reopen()
    clearTimeout(this.wakeDeadline)
    this.wakeDeadline = window.setTimeout(() => void this.lose(), WAKE_ANSWER_MS)
    this.ping()
  }

  /** Counts checks, not time, since a hidden page's timers run slowly. A page that is hearing news sends no ping. */
  private checkConnection(): void {
    if (!this.socket) return
    if (this.silentMs >= SILENCE_MS) return void this.lose()
    if (this.silentMs > 0) this.ping()
    this.silentMs += CHECK_MS
  }

  private ping(): void {
    void this.call({ id: ++this.sent, ping: true })
  }
}
