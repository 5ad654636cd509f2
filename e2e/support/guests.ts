import assert from 'node:assert/strict'
import { GuestSocket } from './guest-socket.js'

/** Guests who are only sockets, by name. Any refusal fails the test. */
export class Guests {
  phones = new Map()
  count = 0

  /** `link` is the buzzers'. */
  constructor(readonly link) {}

  async say(name, command) {
    assert.equal(await this.phones.get(name).send(command), 'accepted')
  }

  async join(name, team?) {
    this.phones.set(name, await GuestSocket.open(this.link, `guest${++this.count}`))
    await this.say(name, { type: 'join-room', name, team })
  }

  guess(name, text) {
    return this.say(name, { type: 'guess', text })
  }

  leave() {
    for (const { socket } of this.phones.values()) socket.terminate()
  }
}
