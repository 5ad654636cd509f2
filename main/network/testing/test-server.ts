import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { onTestFinished, vi } from 'vitest'
import { WebSocket } from 'ws'
import { packOf, scratchFolder, TestApp } from '../../app/testing/test-app'
import { openGateway } from '../gateway/gateway'

export const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 5 })

export const ANSWER = 'PRETTY LITTLE THINGS'
export const THREE = { players: ['Ann', 'Bo', 'Cy'], pack: packOf(ANSWER) }

function builtPages() {
  const folder = scratchFolder()
  const files = ['console/index.html', 'board/index.html', 'buzzer/index.html', 'identify/index.html', 'assets/a.js']
  for (const file of files) {
    mkdirSync(join(folder, file, '..'), { recursive: true })
    writeFileSync(join(folder, file), `this is ${file}`)
  }
  writeFileSync(join(folder, 'beside.txt'), 'private')
  return folder
}

/** The real gateway on this thread, with its messages copied and delayed as a worker's are. It stays on loopback. */
function gatewayHere(plans, timing) {
  const pagesFolder = builtPages()
  return (plan, hear) => {
    plans.push(plan)
    let isOpen = true
    const later = (receive) => (message) =>
      void setImmediate((copy) => isOpen && receive(copy), structuredClone(message))
    // Round trips on a busy machine would decide who wins a buzz, so a test that wants real ones must ask.
    const post = (message) => (message.type === 'round-trips' && !timing.isReal) || later(hear)(message)
    timing.hear = hear
    const gateway = openGateway({ ...plan, host: '127.0.0.1', pagesFolder }, post)
    return { tell: later(gateway.tell), close: () => ((isOpen = false), gateway.close()) }
  }
}

/** A page's socket, which keeps every frame. */
class Client {
  frames = []
  closedWith = null
  sent = 0

  constructor(readonly socket) {
    socket.on('message', (data) => this.frames.push(JSON.parse(data)))
    socket.on('close', (code) => (this.closedWith = code))
    onTestFinished(() => socket.terminate())
  }

  get view() {
    return this.frames.findLast(({ type }) => type === 'view')?.view
  }

  async call(message) {
    const id = ++this.sent
    this.socket.send(JSON.stringify({ id, ...message }))
    for (;;) {
      const reply = this.frames.findLast((frame) => frame.id === id)
      if (reply) return reply
      await once(this.socket, 'message')
    }
  }

  /** Resolves to the refusal, or null. */
  async send(command) {
    return (await this.call({ command })).refusal
  }

  /** The view, once all that was sent before has arrived. */
  async latest() {
    await new Promise(setImmediate)
    await this.call({ ping: true })
    return this.view
  }
}

/** A studio whose server is real. */
export class TestServer extends TestApp {
  plans
  timing

  constructor(launch = THREE, dataDir = scratchFolder(), { screens = {}, standalone = false } = {}) {
    const [plans, timing] = [[], { isReal: false }]
    super(launch, dataDir, screens, { openGateway: gatewayHere(plans, timing), standalone })
    this.timing = timing
    this.plans = plans
    onTestFinished(() => this.close())
  }

  static async open(...args) {
    const server = new TestServer(...args)
    await server.app.network.start({ reach: 'local', port: 0 })
    return server
  }

  async close() {
    this.app.close()
    await this.app.network.close()
  }

  get network() {
    return this.app.network.view()
  }

  tokenOf(role) {
    return new URL(this.network.links[role]).searchParams.get('token')
  }

  /** Unlike `fetch`, it sends the path and the headers as they are written. */
  async request(route, { token, headers = {}, body } = {}) {
    const [method, path] = route.split(' ')
    const authorization = token === undefined ? {} : { authorization: `Bearer ${token}` }
    const options = { method, path, headers: { ...authorization, ...headers }, agent: false }
    const sent = request({ host: '127.0.0.1', port: this.network.port, ...options })
    sent.on('error', () => {}).end(method === 'POST' ? body : undefined)
    const [response, socket] = await Promise.race([once(sent, 'response'), once(sent, 'upgrade')])
    socket?.destroy()
    return { status: response.statusCode, headers: response.headers, text: socket ? '' : await text(response) }
  }

  async post(command, path = '/api/command') {
    const body = typeof command === 'string' ? command : JSON.stringify(command)
    const { status, text } = await this.request(`POST ${path}`, { token: this.tokenOf('host'), body })
    return { status, ...JSON.parse(text) }
  }

  async connect(role, query = '', options = {}) {
    const address = `ws://127.0.0.1:${this.network.port}/api/socket?token=${this.tokenOf(role)}&${query}`
    const client = new Client(new WebSocket(address, options))
    await Promise.race([once(client.socket, 'message'), once(client.socket, 'close')])
    return client
  }

  answer(key, accept = true) {
    return this.send({ type: 'answer-phone', deviceId: `buzzer:${key}`, accept })
  }

  /** As if the gateway had timed this device's socket. */
  timeTrips(key, ...times) {
    const [{ socket }] = this.app.network.clients.where(({ deviceId }) => deviceId === `buzzer:${key}`)
    for (const ms of times) this.timing.hear({ type: 'round-trips', times: [[socket, ms]] })
  }

  /** A phone that has joined the room. */
  async guest(name, team, key = name) {
    const phone = await this.connect('buzzer', `device=${key}`)
    const refusal = await phone.send({ type: 'join-room', name, team })
    if (refusal) throw new Error(refusal.message)
    return phone
  }

  /** A phone that the host has let in. */
  async phone(name, key = name) {
    const phone = await this.connect('buzzer', `device=${key}`)
    await phone.send({ type: 'ask-for-seat', name })
    const refusal = this.answer(key)
    if (refusal) throw new Error(refusal.message)
    await phone.latest()
    return phone
  }
}
