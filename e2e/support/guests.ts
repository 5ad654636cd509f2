import { once } from 'node:events'
import { WebSocket } from 'ws'

/** Guests who are only sockets. */
export class Guests {
  sockets = new Map()
  lastId = 0

  /** `link` is the buzzers'. */
  constructor(readonly link) {}

  /** Resolves once the server has accepted the command, and fails if it is refused. */
  say(name, command) {
    const [socket, id] = [this.sockets.get(name), ++this.lastId]
    socket.send(JSON.stringify({ id, command }))
    return new Promise((resolve, reject) => {
      socket.on('message', function hear(data) {
        const reply = JSON.parse(data)
        if (reply.type !== 'reply' || reply.id !== id) return
        socket.off('message', hear)
        if (reply.refusal) reject(new Error(reply.refusal.refused))
        else resolve(undefined)
      })
    })
  }

  async join(name, team?) {
    const { host, search } = new URL(this.link)
    const socket = new WebSocket(`ws://${host}/api/socket${search}&device=guest${++this.lastId}`).on('error', () => {})
    this.sockets.set(name, socket)
    await once(socket, 'message')
    await this.say(name, { type: 'join-room', name, team })
  }

  guess(name, text) {
    return this.say(name, { type: 'guess', text })
  }

  leave() {
    for (const socket of this.sockets.values()) socket.terminate()
  }
}
