import { expect } from './served'

/** The real page, with the test at the other end of its socket. */
export async function scripted(served, link, device, prepare?) {
  const line = { socket: null, commands: [], isUp: true }
  const page = await served.open(link, device, async (page) => {
    await prepare?.(page)
    await page.routeWebSocket(/api\/socket/, (socket) => {
      if (!line.isUp) return socket.close()
      line.socket = socket
      socket.onMessage((text) => {
        const { id, command } = JSON.parse(text)
        if (command) line.commands.push(command)
        socket.send(JSON.stringify({ type: 'reply', id, refusal: null }))
      })
    })
  })
  return Object.assign(line, {
    page,
    async show(message) {
      await expect.poll(() => line.socket).not.toBeNull()
      line.socket.send(JSON.stringify({ type: 'view', ...message }))
    },
    async drop(code = 1001) {
      line.isUp = false
      await line.socket.close({ code })
      line.socket = null
    },
  })
}
