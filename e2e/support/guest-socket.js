import { once } from 'node:events'
import { WebSocket } from 'ws'

/** A guest's phone as the server meets it: a socket that reads every view. */
export class GuestSocket {
  view = null
  #sent = 0
  #awaited = new Map()

  constructor(link, device) {
    const { host, searchParams } = new URL(link)
    this.socket = new WebSocket(`ws://${host}/api/socket?token=${searchParams.get('token')}&device=${device}`)
    this.socket.on('error', () => {})
    this.socket.on('message', (data) => {
      const message = JSON.parse(data)
      if (message.type === 'view') this.view = message.view
      else this.#awaited.get(message.id)?.(message.refusal?.refused ?? 'accepted')
      this.#awaited.delete(message.id)
    })
    this.socket.on('close', () => this.#awaited.forEach((settle) => settle('unanswered')))
  }

  static async open(link, device) {
    const guest = new GuestSocket(link, device)
    await once(guest.socket, 'message')
    return guest
  }

  /** Resolves to `accepted`, `unanswered` or the name of the refusal. */
  send(command) {
    if (this.socket.readyState !== WebSocket.OPEN) return Promise.resolve('unanswered')
    const id = ++this.#sent
    this.socket.send(JSON.stringify({ id, command }))
    return new Promise((settle) => this.#awaited.set(id, settle))
  }
}
