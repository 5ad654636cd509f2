import type { Reach } from '@shared/network'
import { LOOPBACK } from './addresses'
import type { FromGateway, GatewayHandle, GatewayOpener, GatewayOptions, ToGateway } from './messages'

const RESTART_MS = 1000

export interface Listening {
  reach: Reach
  port: number
}

interface ListenerDeps {
  /** Loads what only a server needs. */
  prepare(): Promise<void>
  open: GatewayOpener
  options(): Omit<GatewayOptions, 'pagesFolder' | 'host' | 'port'>
  hear(message: FromGateway): void
  allSocketsClosed(): void
  changed(): void
}

function problemOf(port: number, { code, cause }: FromGateway & { type: 'failed' }): string {
  if (code === 'EADDRINUSE') return `Port ${port} is in use by another program. Close that, or choose another port.`
  if (code === 'EACCES') return `This system does not let Wheelhouse use port ${port}. Choose one above 1023.`
  return `The server has stopped: ${cause}.`
}

/** Starts, stops and restarts the gateway to match `wanted`. `problem` says why it is not listening. */
export class Listener {
  wanted: Listening
  isListening = false
  problem: string | null = null
  private gateway: GatewayHandle | null = null
  private switching = Promise.resolve()

  constructor(
    port: number,
    private readonly deps: ListenerDeps,
  ) {
    this.wanted = { reach: 'off', port }
  }

  /** Resolves once it is listening, is off, or has a problem. */
  switchTo(wanted: Listening): Promise<void> {
    this.wanted = wanted
    this.problem = null
    return (this.switching = this.switching.then(async () => {
      if (this.wanted !== wanted) return
      await this.stop()
      if (wanted.reach !== 'off') await this.start(wanted)
      this.deps.changed()
    }))
  }

  tell(message: ToGateway): void {
    this.gateway?.tell(message)
  }

  private async stop(): Promise<void> {
    const { gateway } = this
    this.gateway = null
    this.isListening = false
    this.deps.allSocketsClosed()
    await gateway?.close()
  }

  private async start(wanted: Listening): Promise<void> {
    const { prepare, open, options, hear } = this.deps
    await prepare()
    const host = wanted.reach === 'lan' ? '0.0.0.0' : LOOPBACK
    return new Promise((settled) => {
      this.gateway = open({ ...options(), host, port: wanted.port }, (message) => {
        if (message.type === 'listening') {
          wanted.port = message.port
          this.isListening = true
        } else if (message.type === 'failed') this.fail(wanted, message)
        else return hear(message)
        settled()
      })
    })
  }

  private fail(wanted: Listening, message: FromGateway & { type: 'failed' }): void {
    if (this.isListening) setTimeout(() => this.wanted === wanted && void this.switchTo(wanted), RESTART_MS)
    this.problem = problemOf(wanted.port, message)
    void this.stop().then(this.deps.changed)
  }
}
