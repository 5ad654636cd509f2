import { once } from 'node:events'
import { WebSocket } from 'ws'

// Pages on other devices, as the server meets them: a socket each, which reads every message and pings as a page does.
const PING_MS = 2000

const pages = []

async function connect(role, link, number) {
  const { host, searchParams } = new URL(link)
  const query = new URLSearchParams({ token: searchParams.get('token'), device: String(number).padStart(32, '0') })
  const socket = new WebSocket(`ws://${host}/api/socket?${query}`)
  const page = { role, socket, views: 0 }
  socket.on('message', (data) => JSON.parse(data).type === 'view' && page.views++)
  await once(socket, 'message')
  pages.push(page)
  const ping = () => socket.send(JSON.stringify({ id: 1, ping: true }))
  // Real pages do not ping in unison.
  setTimeout(() => setInterval(ping, PING_MS), ((number * 0.618) % 1) * PING_MS)
  return socket
}

const { links, count, names } = JSON.parse(process.argv[2])
for (let pair = 0; pair < count / 2; pair++) {
  await connect('board', links.board, pair * 2)
  const phone = await connect('buzzer', links.buzzer, pair * 2 + 1)
  if (names[pair]) phone.send(JSON.stringify({ command: { type: 'ask-for-seat', name: names[pair] } }))
}
process.on('message', () =>
  process.send(pages.map(({ role, socket, views }) => ({ role, views, isOpen: socket.readyState === WebSocket.OPEN }))),
)
process.on('disconnect', () => process.exit())
process.send('connected')
